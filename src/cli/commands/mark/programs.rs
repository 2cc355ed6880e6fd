//! `mark --run`: students' programs, from the course system's zip to the gradebook.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::{fs, thread};

use crate::marking::marks::{Marked, Rubric};
use crate::marking::marks::{Marker, Review};
use crate::marking::outputs::Judgement;
use crate::marking::programs::is_wanted;
use crate::marking::systems::{Gradebook, HandIn};
use crate::search::{Control, Stopped};

use super::{Args, check_target, class_text, has_extension, parsed, uploads, write};
use crate::cli::ending::Ending;
use crate::cli::files::unwritable;
use crate::cli::output::{self, counted};
use crate::cli::work::Work;
use crate::cli::{disk, input, interrupt, kinds};
use crate::marking::sandbox::Tools;

#[derive(clap::Args)]
#[command(next_help_heading = "Programs")]
pub(crate) struct RunArgs {
    /// Compile and run C++ submissions, and try each function alone
    #[arg(long, conflicts_with_all = ["seed", "rand", "within"])]
    pub(crate) run: bool,
    /// Run them without isolation, with all your own rights
    #[arg(long, requires = "run")]
    trust: bool,
    /// The C++ compiler, with any flags, as in "g++ -std=c++20" [default: $CXX, and then c++]
    #[arg(long, value_name = "COMMAND", requires = "run")]
    compiler: Option<OsString>,
    /// What each check is worth and each slip costs [default: the one that `number-wheel rubric` prints]
    #[arg(long, value_name = "FILE", requires = "run")]
    rubric: Option<PathBuf>,
    /// An export from Canvas, Moodle, Blackboard or Brightspace; --output then gets the marks to import
    #[arg(long, value_name = "FILE", requires_all = ["run", "output"])]
    pub(crate) gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Also replace the gradebook's numbers, and our own earlier feedback; EX and other words always stay
    #[arg(long, requires = "gradebook")]
    replace: bool,
    /// Your own marks, which win over ours: a table with the headings student, score and comment
    #[arg(long, value_name = "FILE.csv", requires = "run")]
    own: Option<PathBuf>,
    /// Write a text file for each student: in a .zip for Canvas or Moodle to take back, or else in this folder
    #[arg(long, value_name = "FOLDER|FILE.zip", requires = "run")]
    feedback: Option<PathBuf>,
    /// Write one page to review: what is held, the class, and each student's source
    #[arg(long, value_name = "FILE.html", requires = "run")]
    report: Option<PathBuf>,
    /// Print Gradescope's results.json, for one submission
    #[arg(long, requires = "run", conflicts_with_all = ["json", "csv"])]
    gradescope: bool,
}

/// Whether all are right, if there are any.
pub(crate) fn run(args: &Args, work: &Work, troubles: &mut Vec<String>) -> Result<Option<bool>, Ending> {
    let flags = &args.programs;
    let zip = flags.feedback.as_deref().filter(|path| has_extension(path, "zip"));
    let folder = flags.feedback.as_deref().filter(|_| zip.is_none());
    if let Some(file) = folder.iter().flat_map(|folder| folder.ancestors()).find(|path| path.is_file()) {
        return Err(unwritable(file, "it is a file, and not a folder"));
    }
    let rubric = parsed(flags.rubric.as_deref(), Rubric::read)?.unwrap_or_default();
    let gradebook = parsed(flags.gradebook.as_deref(), |contents| Gradebook::read(contents, flags.column.as_deref()))?;
    let mut marker = Marker::new(rubric, args.sample()?, gradebook, flags.replace, hand_ins(args, troubles)?);
    if !marker.hand_ins().is_empty() {
        parsed(flags.own.as_deref(), |contents| marker.take_own(contents))?;
    }
    // Until it is known who is held, any file with this assignment's column may be an upload with marks to rescue.
    let may_be_ours = |contents: &[u8]| {
        marker.gradebook().map_or_else(|| kinds::is_table(contents), |book| book.marks_in(contents).is_some())
    };
    check_target(args.output.as_deref(), "csv", &may_be_ours)?;
    check_target(zip, "zip", &kinds::is_feedback_zip)?;
    check_target(flags.report.as_deref(), "html", &kinds::is_review)?;
    if marker.hand_ins().is_empty() {
        return Ok(None);
    }
    // Ctrl-C must wait for the programs to be ended, and for the scratch folder to go.
    interrupt::keep_work();
    let marked = work.run(|control| {
        let tools = Tools::new(flags.compiler.as_deref(), flags.trust, control)?;
        marker.try_out(&mut tools.bench()?)?;
        io::Result::Ok((grade(&marker, &tools, control)?, tools.version()?))
    });
    let (class, compiler) = marked.map_err(|error| match work.control.check() {
        Ok(()) => Ending::Bad(error.to_string()),
        Err(_) => Ending::Undecided(Stopped::Cancelled),
    })?;
    let review = marker.review(class);
    args.output.as_deref().map_or(Ok(()), |upload| keep_typed_marks(upload, &review))?;
    print(args, &review)?;
    let is_ours =
        |contents: &[u8]| marker.gradebook().map_or_else(|| kinds::is_table(contents), |book| book.is_upload(contents));
    write(args.output.as_deref(), &is_ours, || review.table.clone().into())?;
    review.notes.iter().for_each(|note| output::note(note));
    write(flags.report.as_deref(), &kinds::is_review, || review.report(&compiler).into())?;
    zip.map_or(Ok(()), |zip| write_zip(zip, &review))?;
    folder.map_or(Ok(()), |folder| write_folder(folder, &review))?;
    Ok(Some(review.class.iter().all(|graded| graded.verdict == Judgement::Right)))
}

/// Fails if the upload that is there holds marks that a person typed in for students who are held.
fn keep_typed_marks(upload: &Path, review: &Review<'_>) -> Result<(), Ending> {
    let earlier = if upload.is_file() { fs::read(upload).unwrap_or_default() } else { Vec::new() };
    let rows = review.typed_into(&earlier);
    if rows.is_empty() {
        return Ok(());
    }
    let how = "Put these lines in a file such as marks.csv, and add --own marks.csv";
    let why = format!(
        "it has marks for students who are held, which would be lost. {how}:\nstudent,score\n{}",
        rows.join("\n")
    );
    Err(unwritable(upload, why))
}

fn print(args: &Args, review: &Review<'_>) -> io::Result<()> {
    let flags = &args.programs;
    if let Some(doubt) = review.doubt().filter(|_| args.format.json || args.csv) {
        output::note(&doubt);
    }
    if flags.gradescope {
        output::json(&review.class[0].gradescope())
    } else if args.format.json {
        review.class.iter().try_for_each(|graded| output::json(&graded.json()))
    } else if args.csv {
        output::text(&Marked::csv(&review.class))
    } else {
        output::text(&class_text::of(review, flags.feedback.is_none() && flags.report.is_none()))
    }
}

/// A file that cannot be opened stays among its student's, who may be held for it.
fn hand_ins(args: &Args, troubles: &mut Vec<String>) -> Result<Vec<HandIn>, Ending> {
    let mut hand_ins = Vec::new();
    let mut loose = Vec::new();
    for path in input::expanded(&args.paths) {
        if input::is_stdin(&path) {
            return Err(Ending::Bad("--run needs a source file, a folder or a zip".to_owned()));
        }
        let root = super::name(&path);
        let (mut files, unopened) = uploads(&path, is_wanted);
        for file in unopened {
            if !args.programs.gradescope || file.path == root {
                troubles.extend(file.trouble.clone());
            }
            files.extend((file.path != root).then_some(file));
        }
        if args.programs.gradescope || matches!(&files[..], [only] if only.path == root) {
            loose.extend(files);
        } else {
            hand_ins.extend(HandIn::all(&root, files));
        }
    }
    if !args.programs.gradescope {
        hand_ins.extend(HandIn::of_files(loose));
    } else if troubles.is_empty() {
        let mut hand_in = HandIn::of_one(super::name(&args.paths[0]).trim_end_matches('/'), loose);
        hand_in.path = "submission".to_owned();
        hand_ins.push(hand_in);
    }
    Ok(hand_ins)
}

/// The threads mostly wait, so they are not rayon's, which the library needs meanwhile.
fn grade(marker: &Marker, tools: &Tools, control: &Control) -> io::Result<Vec<Marked>> {
    let hand_ins = marker.hand_ins();
    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let take_turns = || -> io::Result<Vec<(usize, Marked)>> {
        let mut graded = Vec::new();
        loop {
            let nth = next.fetch_add(1, Ordering::Relaxed);
            let Some(hand_in) = hand_ins.get(nth) else { return Ok(graded) };
            graded.push((nth, marker.grade(hand_in, &mut tools.bench()?)?));
            control.report(done.fetch_add(1, Ordering::Relaxed) + 1, hand_ins.len() as u64);
        }
    };
    let mut class = Vec::new();
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..rayon::current_num_threads().min(hand_ins.len())).map(|_| scope.spawn(take_turns)).collect();
        for thread in threads {
            class.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        io::Result::Ok(())
    })?;
    class.sort_by_key(|(nth, _)| *nth);
    Ok(class.into_iter().map(|(_, graded)| graded).collect())
}

fn write_zip(path: &Path, review: &Review<'_>) -> Result<(), Ending> {
    let (zip, count) = review.feedback_zip();
    disk::write(path, &kinds::is_feedback_zip, &zip).map_err(|error| unwritable(path, error))?;
    let others = match review.class.len() - count {
        0 => String::new(),
        others => format!(", and none for the {others} whose mark is held, or is not ours"),
    };
    output::note(&format!("Wrote {} to {}{others}.", counted(count, "feedback file"), path.display()));
    Ok(())
}

fn write_folder(folder: &Path, review: &Review<'_>) -> Result<(), Ending> {
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    for (name, text) in review.feedback_files() {
        let path = folder.join(name);
        disk::write(&path, &kinds::is_feedback_text, text.as_bytes()).map_err(|error| unwritable(&path, error))?;
    }
    output::note(&format!("Wrote {} to {}.", counted(review.class.len(), "feedback file"), folder.display()));
    Ok(())
}
