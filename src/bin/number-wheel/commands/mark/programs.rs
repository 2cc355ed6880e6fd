//! `mark --run`: students' programs, from the course system's zip to the gradebook.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::{env, fs, thread};

use number_wheel::assignment::{Judgement, Program};
use number_wheel::jobs::{Failure, Gradebook, Graded, HandIn, Rubric};
use number_wheel::puzzle::MAX_FILE_BYTES;
use number_wheel::search::{Control, Stopped};

use super::{Args, aligned, uploads};
use crate::ending::Ending;
use crate::files::unwritable;
use crate::output::{self, STRONG, counted};
use crate::work::Work;
use crate::workshop::Tools;
use crate::{disk, input, interrupt};

const MAX_SLIPS: usize = 10;
/// In characters, of which a file's name may have 255 bytes.
const MAX_NAME: usize = 50;

#[derive(clap::Args)]
#[command(next_help_heading = "Programs")]
pub struct RunArgs {
    /// Compile and run C++ submissions, and try each function alone
    #[arg(long, conflicts_with_all = ["seed", "rand", "within"])]
    pub run: bool,
    /// Run them without isolation, with all your own rights
    #[arg(long, requires = "run")]
    trust: bool,
    /// The C++ compiler [default: $CXX, and then c++]
    #[arg(long, value_name = "PROGRAM", requires = "run")]
    compiler: Option<OsString>,
    /// A TOML file with `check = points` for the checks that differ from the default
    #[arg(long, value_name = "FILE", requires = "run")]
    rubric: Option<PathBuf>,
    /// A Canvas or Moodle export, which --output gets with the scores filled in
    #[arg(long, value_name = "FILE", requires_all = ["run", "output"])]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Write a text file for each student in this folder
    #[arg(long, value_name = "FOLDER", requires = "run")]
    feedback: Option<PathBuf>,
    /// Print Gradescope's results.json, for one submission
    #[arg(long, requires = "run", conflicts_with_all = ["json", "csv"])]
    gradescope: bool,
}

fn read<T>(path: Option<&Path>, parse: impl Fn(&[u8]) -> Result<T, Failure>) -> Result<Option<T>, Ending> {
    let Some(path) = path else { return Ok(None) };
    let contents = input::read(path, MAX_FILE_BYTES)?;
    let parsed = if contents.len() > MAX_FILE_BYTES {
        Err(Failure::Refused("it is past the limit of 4 MiB".to_owned()))
    } else {
        parse(&contents)
    };
    parsed.map(Some).map_err(|failure| Ending::Bad(format!("{}: {failure}", path.display())))
}

/// Whether all are right, if there are any.
pub fn run(args: &Args, work: &Work, troubles: &mut Vec<String>) -> Result<Option<bool>, Ending> {
    let own = &args.programs;
    let rubric = read(own.rubric.as_deref(), Rubric::read)?.unwrap_or_default();
    let gradebook = read(own.gradebook.as_deref(), |contents| Gradebook::read(contents, own.column.as_deref()))?;
    let hand_ins = hand_ins(args, troubles)?;
    if hand_ins.is_empty() {
        return Ok(None);
    }
    if let Some(folder) = &own.feedback {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    }
    // Ctrl-C must wait for the programs to be ended, and for the scratch folder to go.
    interrupt::keep_work();
    let class =
        work.run(|control| grade(own, &hand_ins, &rubric, control)).map_err(|error| match work.control.check() {
            Ok(()) => Ending::Bad(error.to_string()),
            Err(_) => Ending::Undecided(Stopped::Cancelled),
        })?;
    if own.gradescope {
        output::json(&class[0].gradescope())?;
    } else if args.format.json {
        class.iter().try_for_each(|graded| output::json(&graded.json()))?;
    } else {
        output::text(&if args.csv { Graded::csv(&class) } else { as_text(&class, own.feedback.is_none()) })?;
    }
    if let Some(folder) = &own.feedback {
        write_feedback(folder, &class)?;
    }
    let (table, left_out) =
        gradebook.map_or_else(|| (Graded::csv(&class).into(), Vec::new()), |book| book.filled(&class));
    args.write(&table)?;
    left_out.iter().for_each(|student| output::note(student));
    Ok(Some(class.iter().all(|graded| graded.verdict == Judgement::Right)))
}

fn hand_ins(args: &Args, troubles: &mut Vec<String>) -> Result<Vec<HandIn>, Ending> {
    let mut hand_ins = Vec::new();
    let (mut loose, mut all) = (Vec::new(), Vec::new());
    for path in input::expanded(&args.paths) {
        if input::is_stdin(&path) {
            return Err(Ending::Bad("--run needs a source file, a folder or a zip".to_owned()));
        }
        let (root, files) = (super::name(&path), uploads(&path, Program::is_source, troubles));
        match &files[..] {
            _ if args.programs.gradescope => all.extend(files),
            [only] if only.path == root => loose.extend(files),
            _ => hand_ins.extend(HandIn::all(&root, files)),
        }
    }
    if args.programs.gradescope {
        return Ok(if troubles.is_empty() { vec![HandIn::of_one("submission", all)] } else { Vec::new() });
    }
    hand_ins.extend(HandIn::of_files(loose));
    Ok(hand_ins)
}

/// The threads mostly wait, so they are not rayon's, which the library needs meanwhile.
fn grade(args: &RunArgs, hand_ins: &[HandIn], rubric: &Rubric, control: &Control) -> io::Result<Vec<Graded>> {
    let compiler = args.compiler.clone().or(env::var_os("CXX").filter(|name| !name.is_empty())).unwrap_or("c++".into());
    let tools = Tools::new(&compiler, args.trust, control)?;
    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let take_turns = || -> io::Result<Vec<(usize, Graded)>> {
        let mut graded = Vec::new();
        loop {
            let nth = next.fetch_add(1, Ordering::Relaxed);
            let Some(hand_in) = hand_ins.get(nth) else { return Ok(graded) };
            graded.push((nth, hand_in.grade(rubric, &mut tools.bench()?)?));
            control.report(done.fetch_add(1, Ordering::Relaxed) + 1, hand_ins.len() as u64);
        }
    };
    let mut class = Vec::new();
    thread::scope(|scope| {
        let markers: Vec<_> =
            (0..rayon::current_num_threads().min(hand_ins.len())).map(|_| scope.spawn(take_turns)).collect();
        for marker in markers {
            class.extend(marker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        io::Result::Ok(())
    })?;
    class.sort_by_key(|(nth, _)| *nth);
    Ok(class.into_iter().map(|(_, graded)| graded).collect())
}

fn write_feedback(folder: &Path, class: &[Graded]) -> Result<(), Ending> {
    let mut taken = HashSet::new();
    for graded in class {
        let who = graded.who();
        let own_part = if graded.student.id.is_some() { &who } else { who.rsplit('/').next().unwrap_or_default() };
        let words: Vec<&str> = own_part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("_").chars().take(MAX_NAME).collect();
        let mut name = format!("{stem}-feedback.txt");
        for nth in 2.. {
            // Some disks take capitals and small letters for the same.
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}-{nth}-feedback.txt");
        }
        let path = folder.join(name.trim_start_matches('-'));
        disk::write(&path, format!("{who}\n{}", graded.feedback()).as_bytes())
            .map_err(|error| unwritable(&path, error))?;
    }
    output::note(&format!("Wrote {} to {}.", counted(class.len(), "feedback file"), folder.display()));
    Ok(())
}

fn as_text(class: &[Graded], has_notes: bool) -> String {
    if let [only] = class {
        return format!("{STRONG}{}{STRONG:#}\n{}", only.who(), wrapped(&only.feedback()));
    }
    let mut rows = vec![["student", "score", "late", "failed"].map(str::to_owned).to_vec()];
    let mut notes = String::new();
    for graded in class {
        let failed = graded.examined.findings.iter().filter(|finding| finding.passed == Some(false));
        let failed: Vec<&str> = failed.map(|finding| finding.check.name()).collect();
        let score = if graded.verdict == Judgement::Unreadable {
            "no source".to_owned()
        } else {
            format!("{}/{}", graded.score, graded.out_of)
        };
        let late = if graded.student.late == Some(true) { "late" } else { "" };
        rows.push(vec![graded.who(), score, late.to_owned(), failed.join(" ")]);
        if has_notes && graded.verdict != Judgement::Right {
            notes += &format!("\n{STRONG}{}{STRONG:#}\n{}", graded.who(), super::bullets(&graded.notes()));
        }
    }
    let with = |verdict| class.iter().filter(|graded| graded.verdict == verdict).count();
    let [right, wrong, none] = [Judgement::Right, Judgement::Wrong, Judgement::Unreadable].map(with);
    let mut text = format!(
        "{}{notes}\n{}: {right} right, {wrong} wrong, {none} with no source.\n",
        aligned(&rows),
        counted(class.len(), "student")
    );
    for (nth, (slip, count)) in Graded::slips(class).into_iter().take(MAX_SLIPS).enumerate() {
        text += &format!("{}{count:5}  {slip}\n", if nth == 0 { "The commonest slips:\n" } else { "" });
    }
    text
}

fn wrapped(feedback: &str) -> String {
    let line = |line: &str| match line.strip_prefix("    ") {
        Some(note) if line.len() > output::width().min(100) => output::paragraph("    ", note),
        _ => format!("{line}\n"),
    };
    feedback.lines().map(line).collect()
}
