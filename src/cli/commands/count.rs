//! `count`: exact counts, whole or in shards.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use crate::jobs::Counted;
use crate::language::phrase;
use crate::search::{Control, Counts, Shard, count_shard, merge};

use crate::cli::args::{Common, JsonFlag, whole};
use crate::cli::ending::Ending;
use crate::cli::input;
use crate::cli::output::{self, STRONG, counted, grouped};
use crate::cli::progress::Pace;
use crate::cli::work::Work;

const MAX_SHARDS: u64 = 1_000_000;
const MAX_SHARD_BYTES: usize = 64 << 20;
/// Counts longer than this are not lined up with the others.
const MAX_ALIGNED: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Count only part I of N, and print it as a shard file
    #[arg(long, value_name = "I/N", value_parser = shard, allow_hyphen_values = true)]
    shard: Option<(u32, NonZeroU32)>,
    /// Add up the shard files of one count. If a puzzle is given before this, they must be its shards
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "shard")]
    merge: Vec<PathBuf>,
    /// Use no vector instructions; the counts are the same
    #[arg(long)]
    portable: bool,
    #[command(flatten)]
    common: Common,
}

fn shard(text: &str) -> Result<(u32, NonZeroU32), String> {
    let part = |text: &str| whole::<u32, 1, MAX_SHARDS>(text).ok();
    let parts = text.split_once('/').and_then(|(index, of)| Some((part(index)?, NonZeroU32::new(part(of)?)?)));
    parts
        .filter(|(index, of)| *index <= of.get())
        .ok_or_else(|| format!("give I/N such as 3/16, with I from 1 to N, and N up to {MAX_SHARDS}"))
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    let mut work = Work::start("Counting", Pace::Shardable, &args.common.limits)?;
    if args.portable {
        work.control = work.control.portable();
    }
    if !args.merge.is_empty() {
        return print(&merged(args)?.into(), args.common.puzzle.times == Some(true), args.common.format);
    }
    let task = args.common.puzzle.load(&work.control)?;
    let ending = |failure| Ending::of(failure, args.common.format);
    let Some((index, of)) = args.shard else {
        return print(
            &work.run(|control| task.count(control)).map_err(ending)?,
            task.puzzle().multiplies(),
            args.common.format,
        );
    };
    let shard = work
        .run(|control| count_shard(task.puzzle(), index, of, control))
        .map_err(|error| ending(task.failure(error, &work.control)))?;
    if !args.common.format.json {
        output::note(&format!(
            "This is shard {index} of {of}, not a count. Save all {of} to files, and add them up with `count --merge`."
        ));
    }
    Ok(output::json_line(&shard.to_json())?)
}

fn merged(args: &Args) -> Result<Counts, Ending> {
    let shards = input::expanded(&args.merge).iter().map(|path| read_shard(path)).collect::<Result<Vec<_>, _>>()?;
    if args.common.puzzle.is_given() {
        let task = args.common.puzzle.load(&Control::default())?;
        if let Some((label, other)) = shards.iter().find(|(_, shard)| !shard.is_of(task.puzzle())) {
            let name = other.puzzle_name().unwrap_or("another puzzle");
            return Err(Ending::Bad(format!("{label} is a shard of {name}, and not of the puzzle that was given")));
        }
    }
    let counts = merge(&shards)?;
    let name = shards.iter().find_map(|(_, shard)| shard.puzzle_name()).unwrap_or("a puzzle that they do not name");
    output::note(&format!("Merged {} of {name}.", counted(shards.len(), "shard")));
    Ok(counts)
}

fn read_shard(name: &Path) -> Result<(String, Shard), Ending> {
    let (label, contents) = (input::label(name), input::read(name, MAX_SHARD_BYTES)?);
    if contents.len() > MAX_SHARD_BYTES {
        return Err(Ending::Bad(format!("{label}: this is past the limit of 64 MiB for a shard")));
    }
    let shard = Shard::from_json(contents).map_err(|error| Ending::Bad(format!("{label}: {error}")))?;
    Ok((label, shard))
}

fn print(Counted { advice, counts, rows, .. }: &Counted, times: bool, format: JsonFlag) -> Result<(), Ending> {
    advice.iter().for_each(|advice| output::note(advice));
    if format.json {
        return Ok(output::json(counts)?);
    }
    let width = grouped(&counts.placements).len().min(MAX_ALIGNED);
    let mut text = String::new();
    for (count, what) in rows {
        text += &format!("{STRONG}{count:>width$}{STRONG:#} {what}\n");
    }
    let sum_width = counts.by_sum.keys().map(|sum| sum.to_string().len()).max();
    if let Some(sum_width) = sum_width {
        text += &format!("\n{}\n", phrase!("terminal-by-sum", times));
        for (sum, count) in &counts.by_sum {
            let sum = phrase!("terminal-sum", times, sum = format!("{sum:>sum_width$}"));
            text += &format!("  {sum}: {:>width$}\n", grouped(count));
        }
    }
    Ok(output::text(&text)?)
}
