//! `odds`: is my number of attempts normal?

use std::sync::atomic::{AtomicU64, Ordering};

use crate::assignment::{Odds, Theory};
use crate::search::Stopped;
use serde_json::{Map, Value, json};

use crate::cli::args::{JsonFlag, Limits, RandName, Threads, whole};
use crate::cli::ending::Ending;
use crate::cli::output::{self, STRONG, counted, grouped};
use crate::cli::progress::Pace;
use crate::cli::work::Work;

const PERCENTILES: [u8; 6] = [10, 25, 50, 75, 90, 99];
const BINS: u64 = 12;
const BAR: f64 = 36.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many runs
    #[arg(long, value_name = "N", default_value = "10000", value_parser = whole::<u64, 1, 1_000_000_000_000>, allow_negative_numbers = true)]
    runs: u64,
    /// The first run's seed; the others follow it, wrapping round after 4294967295
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole::<u32, 0, { u32::MAX as u64 }>, allow_negative_numbers = true)]
    seed: u32,
    /// Whose rand() to imitate
    #[arg(long, value_name = "R", default_value = "glibc", ignore_case = true)]
    rand: RandName,
    /// Say how usual a run of this many attempts is
    #[arg(long, value_name = "N", value_parser = whole::<u64, 0, { u64::MAX }>, allow_negative_numbers = true)]
    attempts: Option<u64>,
    #[command(flatten)]
    format: JsonFlag,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Running", Pace::Steady, &Limits { time_limit: None, threads: args.threads })?;
    let done = AtomicU64::new(0);
    let odds = work.run(|control| {
        control.report(0, args.runs);
        Odds::measure(args.rand.library(), args.seed, args.runs, |runs| {
            control.report(done.fetch_add(runs, Ordering::Relaxed) + runs, args.runs);
            control.check().is_ok()
        })
    });
    let (odds, theory) = (odds.ok_or(Ending::Undecided(Stopped::Cancelled))?, Theory::compute());
    if args.format.json {
        return Ok(output::json(&as_json(args, &odds, &theory))?);
    }
    let verdict = args.attempts.map(|attempts| how_usual(attempts, &odds, &theory)).unwrap_or_default();
    Ok(output::text(&format!("{}\n{}{verdict}", table(args, &odds, &theory), histogram(&odds, &theory)))?)
}

fn share_longer(odds: &Odds, attempts: u64) -> f64 {
    odds.runs_longer_than(attempts) as f64 / odds.runs() as f64
}

fn as_json(args: &Args, odds: &Odds, theory: &Theory) -> Value {
    let percentiles = |at: &dyn Fn(u8) -> u64| {
        PERCENTILES.iter().map(|&percent| (percent.to_string(), at(percent).into())).collect::<Map<_, _>>()
    };
    let mut value = json!({
        "runs": odds.runs(),
        "total_attempts": odds.total_attempts(),
        "mean": (odds.mean() * 10.0).round() / 10.0,
        "median": odds.median(),
        "min": odds.percentile(0),
        "max": odds.percentile(100),
        "percentiles": percentiles(&|percent| odds.percentile(percent)),
        "theory": {
            "arrangements": theory.arrangements.to_string(),
            "solutions": theory.solutions.to_string(),
            "mean": theory.mean(),
            "percentiles": percentiles(&|percent| theory.percentile(percent)),
        },
    });
    if let Some(attempts) = args.attempts {
        value["attempts"] = attempts.into();
        value["share_longer"] = share_longer(odds, attempts).into();
        value["theory"]["share_longer"] = theory.share_longer_than(attempts).into();
    }
    value
}

fn table(args: &Args, odds: &Odds, theory: &Theory) -> String {
    let tenths = |number: f64| {
        let tenths = (number * 10.0).round() as u64;
        grouped(tenths / 10) + &if tenths.is_multiple_of(10) { String::new() } else { format!(".{}", tenths % 10) }
    };
    let (solutions, arrangements, one_in) =
        (grouped(theory.solutions), grouped(theory.arrangements), tenths(theory.mean()));
    let (runs, total) = (counted(args.runs, "run"), counted(odds.total_attempts(), "attempt"));
    let mut text = format!("{solutions} of the {arrangements} arrangements are solutions: 1 in {one_in}.\n");
    text += &format!("{runs} from seed {} took {total} in all.\n\n", args.seed);
    text += &format!("{STRONG}{:18}{:>10}{:>10}{STRONG:#}\n", "Attempts", "measured", "theory");
    let mut row = |label: &str, measured: String, expected: String| {
        text += &(format!("{label:18}{measured:>10}{expected:>10}").trim_end().to_owned() + "\n")
    };
    row("mean", tenths(odds.mean()), one_in);
    row("fewest", grouped(odds.percentile(0)), String::new());
    for percent in PERCENTILES {
        match percent {
            50 => row("median", tenths(odds.median()), grouped(theory.percentile(percent))),
            _ => row(
                &format!("{percent}th percentile"),
                grouped(odds.percentile(percent)),
                grouped(theory.percentile(percent)),
            ),
        }
    }
    row("most", grouped(odds.percentile(100)), String::new());
    text
}

fn histogram(odds: &Odds, theory: &Theory) -> String {
    let step = theory.percentile(99).div_ceil(BINS).next_multiple_of(500);
    let share = |bin: u64, longer: &dyn Fn(u64) -> f64| {
        longer(bin * step) - if bin + 1 < BINS { longer((bin + 1) * step) } else { 0.0 }
    };
    let measured: Vec<f64> = (0..BINS).map(|bin| share(bin, &|attempts| share_longer(odds, attempts))).collect();
    let tallest = measured.iter().copied().fold(0.0, f64::max);
    let mut text = format!("{STRONG}{:18}{:>10}{:>10}{STRONG:#}\n", "Share of runs", "measured", "theory");
    for (bin, measured) in (0..).zip(measured) {
        let (first, last) = (grouped(bin * step + 1), grouped((bin + 1) * step));
        let label = if bin + 1 < BINS { format!("{first} to {last}") } else { format!("{first} or more") };
        let expected = share(bin, &|attempts| theory.share_longer_than(attempts));
        let bar = "#".repeat((BAR * measured / tallest).round() as usize);
        text +=
            &(format!("{label:18}{:>9.1}%{:>9.1}%  {bar}", 100.0 * measured, 100.0 * expected).trim_end().to_owned()
                + "\n");
    }
    text
}

fn how_usual(attempts: u64, odds: &Odds, theory: &Theory) -> String {
    if attempts == 0 {
        return "\nNo run takes 0 attempts, since the freshly filled wheel is no solution. Check the counter.\n"
            .to_owned();
    }
    let expected = theory.share_longer_than(attempts);
    let verdict = match expected {
        ..0.001 => "That is very rare: check the shuffle and the sums.",
        ..0.05 => "That is unlucky, but it happens.",
        ..=0.95 => "That is normal.",
        _ => "That is lucky.",
    };
    let (measured, expected) = (100.0 * share_longer(odds, attempts), 100.0 * expected);
    format!(
        "\n{measured:.1}% of these runs took more than {} ({expected:.1}% in theory). {verdict}\n",
        counted(attempts, "attempt")
    )
}
