//! `generate --booklet`: many sheets in one file.

use std::path::Path;

use crate::jobs::Booklet;
use crate::language::phrase;
use crate::puzzle::MAX_FILE_BYTES;
use crate::search::Control;

use super::{Args, listing};
use crate::cli::ending::Ending;
use crate::cli::output::{self, STRONG};
use crate::cli::work::Work;
use crate::cli::{input, interrupt};

pub(crate) fn run(args: &Args, path: &Path, work: &Work) -> Result<(), Ending> {
    let booklet = Booklet::read(&input::label(path), &input::read(path, MAX_FILE_BYTES)?, output::language())?;
    let booklet = booklet.only(args.week.as_deref(), &args.group)?;
    let seed = args.seed.or(booklet.seed).unwrap_or_else(super::any_seed);
    let look = args.options();
    let target = args.file.target(&look)?;
    let open = |name: &str| {
        let figure = path.with_file_name(name);
        input::bytes(&figure, MAX_FILE_BYTES).map_err(|error| input::unreadable(&figure, &error))
    };
    interrupt::keep_work();
    let (bound, written) = work.run(|control| {
        let bound = booklet.make(seed, &look, target.as_ref().map(|target| target.format), &open, control);
        let bound = bound.map_err(|failure| Ending::of(failure, args.common.format))?;
        let count = bound.sheets.iter().map(|(_, made)| made.puzzles.len()).sum();
        let target = target.as_ref().filter(|_| count > 0);
        let written = target.map(|target| {
            args.write(target, bound.file(target.format, &Control::default()), count, bound.shortfall.as_ref())
        });
        Ok::<_, Ending>((bound, written))
    })?;
    output::notes(&bound.notes);
    if let Some(Ok(message)) = &written {
        output::note(message);
    }
    if !args.common.format.json {
        output::text(&format!("{}\n", output::say(phrase!("terminal-seed", seed = seed.to_string()))))?;
    }
    for (((order, made), title), number) in bound.sheets.iter().zip(booklet.titles()).zip(booklet.numbers()) {
        if args.common.format.json {
            for dealt in &made.puzzles {
                let mut row = listing::as_json(order, made, dealt);
                row["sheet"] = number.into();
                (row["week"], row["group"]) = (order.options.week.into(), order.options.group.clone().into());
                output::json(&row)?;
            }
        } else if !matches!(written, Some(Ok(_))) {
            output::text(&format!("\n{STRONG}{number}. {}{STRONG:#}\n", crate::puzzle::printable(&title)))?;
            listing::print(made, target.is_none())?;
        }
    }
    written.transpose()?;
    args.end(bound.shortfall, seed)
}
