//! Every public item of the release, with its type. A change that stops this file from compiling breaks a promise.
//!
//! Never change a line of it. `.ci/guards` compiles it against the released commit too, so it cannot drift.
#![cfg(feature = "pdf")]
#![allow(clippy::type_complexity, reason = "the types are the point")]
#![allow(deprecated)]

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::num::NonZeroU32;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use num_bigint::BigUint;
use number_wheel::assignment::{self, CLibrary, Odds, Rand, Theory};
use number_wheel::puzzle::{self, Answer, ErrorKind, Family, InputError, Number, Place, Puzzle, Spec};
use number_wheel::render::{self, Options, Paper, RenderError};
use number_wheel::search::{
    self, Control, Counts, Listing, NoSolution, Shard, ShardError, Solution, Solutions, SolveError, Stopped,
};
use number_wheel::teach::{
    self, Batch, Difficulty, Explanation, Fault, Generated, Marking, Outcome, Request, Shortfall, Step, Verdict,
};
use serde::Serialize;

/// Compiles only if each type has the traits.
macro_rules! have {
    ([$($traits:tt)+]: $($kind:ty),+) => {{
        fn has<T: $($traits)+>() {}
        $(has::<$kind>();)+
    }};
}

/// Compiles only if the struct has public fields of these types.
macro_rules! fields {
    ($kind:ty { $($field:ident: $type:ty),+ }) => {
        $(let _: fn($kind) -> $type = |value| value.$field;)+
    };
}

struct Counting(u32);

impl Rand for Counting {
    fn rand(&mut self) -> u32 {
        self.0 += 1;
        self.0
    }
}

#[test]
fn the_assignment() {
    use assignment::*;
    let constants: [usize; 5] =
        [MAX_CIRCLES, CENTER_CIRCLE_INDEX, MAX_OUTER_CIRCLES, STARTING_INDEX, OPPOSITE_SIDE_FACTOR];
    assert_eq!(constants, [11, 10, 10, 0, 5]);
    let _: fn(&mut [i32; 11]) = fill_the_wheel;
    let _: fn(&[i32; 11]) -> bool = matching_sums;
    let _: fn(&mut [String], &mut Counting) = randomize_the_contents::<String>;
    let _: fn(&[i32; 11], &mut Vec<u8>) -> std::io::Result<()> = display_wheel_contents;
    let _: fn(&mut [i32; 11], &mut Counting) -> u64 = solve_the_wheel;
    let _: fn(&mut Counting, &mut Vec<u8>) -> std::io::Result<()> = run;
    let _: fn() -> u32 = seed_from_clock;
    let _: [Box<dyn Rand + Send>; 3] =
        [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos].map(|library| Box::new(library.srand(1_u32)) as _);

    let _: fn(CLibrary, u32, u64, fn(u64) -> bool) -> Option<Odds> = Odds::measure;
    let _: [fn(&Odds) -> u64; 2] = [Odds::runs, Odds::total_attempts];
    let _: [fn(&Odds) -> f64; 2] = [Odds::mean, Odds::median];
    let _: fn(&Odds, u8) -> u64 = Odds::percentile;
    let _: fn(&Odds, u64) -> u64 = Odds::runs_longer_than;
    fields!(Theory { arrangements: u64, solutions: u64 });
    let _: fn() -> Theory = Theory::compute;
    let _: fn(&Theory) -> f64 = Theory::mean;
    let _: fn(&Theory, u64) -> f64 = Theory::share_longer_than;
    let _: fn(&Theory, u8) -> u64 = Theory::percentile;
}

#[test]
fn puzzles() {
    let (families, most): (&'static [Family], usize) = (puzzle::FAMILIES, puzzle::MAX_FILE_BYTES);
    const { assert!(puzzle::FAMILIES.len() >= 6) };
    let names: Vec<&str> = families.iter().map(|family| family.name).take(6).collect();
    assert_eq!((names.join(" ").as_str(), most), ("wheel polygon triangle star square hexagon", 4 << 20));
    fields!(Family { name: &'static str, form: &'static str, sizes: &'static str });
    fields!(Family { description: &'static str, example: &'static str });
    let _: fn(&str) -> String = puzzle::printable;

    let _: fn(&Puzzle) -> Option<&str> = Puzzle::title;
    let _: fn(&Puzzle) -> Option<String> = Puzzle::builtin_name;
    let _: fn(&Puzzle) -> &[String] = Puzzle::cells;
    let _: fn(&Puzzle) -> &[Vec<usize>] = Puzzle::lines;
    let _: fn(&Puzzle) -> Vec<Number> = Puzzle::numbers;
    let _: fn(&Puzzle) -> Vec<Option<Number>> = Puzzle::clues;
    let _: fn(&Puzzle) -> Option<Number> = Puzzle::sum;
    let _: fn(&Puzzle) -> String = Puzzle::to_toml;
    let _: fn(&Puzzle) -> Vec<String> = Puzzle::flags;

    let _: fn(&str) -> Result<Spec, InputError> = Spec::builtin;
    let _: fn(Vec<u8>) -> Result<Spec, InputError> = Spec::from_toml;
    let _: fn(&'static str) -> Result<Spec, InputError> = Spec::from_toml;
    let _: fn(Spec, &str) -> Spec = Spec::title;
    let _: [fn(Spec, &str) -> Result<Spec, InputError>; 3] = [Spec::numbers, Spec::sum, Spec::clues];
    let _: fn(Spec, bool) -> Spec = Spec::reuse;
    let _: fn(Spec) -> Result<Puzzle, InputError> = Spec::build;

    let _: fn(&Puzzle, Vec<u8>) -> Result<Answer, InputError> = Answer::read;
    let _: fn(&Puzzle, &'static str) -> Result<Answer, InputError> = Answer::read;
    let _: fn(&Answer) -> &[Option<Number>] = Answer::values;
    let _: [fn(Number) -> i64; 2] = [Number::numerator, Number::denominator];
    // A second `From` for an integer type would leave this literal without one.
    assert_eq!(Number::from(3_000_000_000).numerator(), 3_000_000_000);

    let _: fn(&InputError) -> ErrorKind = InputError::kind;
    let _: fn(&InputError) -> &str = InputError::message;
    let _: fn(&InputError) -> Option<&Place> = InputError::place;
    fields!(Place { line: usize, column: usize, length: usize, text: String });
    let kinds = [ErrorKind::Syntax, ErrorKind::Ambiguous, ErrorKind::UnknownName, ErrorKind::Invalid, ErrorKind::Limit];
    assert_eq!(kinds.map(|kind| kind as u8), [0, 1, 2, 3, 4]);
}

#[test]
fn the_search() {
    let _: fn(Control, Duration) -> Control = Control::time_limit;
    let _: fn(Control, Arc<AtomicBool>) -> Control = Control::cancel_flag;
    let _: fn(Control, fn(u64, u64)) -> Control = Control::on_progress;
    let _: fn(Control) -> Control = Control::portable;
    let _: fn(&Control) -> Result<(), Stopped> = Control::check;
    let _: fn(&Control, u64, u64) = Control::report;
    assert_eq!([Stopped::TimeLimit, Stopped::Cancelled, Stopped::Effort].map(|why| why as u8), [0, 1, 2]);

    let _: fn(&Puzzle, Option<u64>, &Control) -> Result<Solution, SolveError> = search::solve;
    let _: fn(&Puzzle, Listing, Option<u64>, &Control) -> Result<Solutions, SolveError> = search::solutions;
    assert_eq!([Listing::All, Listing::Distinct].map(|listing| listing as u8), [0, 1]);
    let _: fn(&Solution) -> Number = Solution::sum;
    let _: fn(&Solution) -> Vec<Number> = Solution::values;
    let _: fn(&NoSolution) -> Option<&str> = NoSolution::short_reason;
    let _: fn(SolveError) -> Result<NoSolution, Stopped> = |error| match error {
        SolveError::NoSolution(proof) => Ok(proof),
        SolveError::Undecided(why) => Err(why),
    };

    let _: fn(&Puzzle, &Control) -> Result<Counts, Stopped> = search::count;
    fields!(Counts { placements: BigUint, by_sum: BTreeMap<Number, BigUint>, essentially_different: BigUint });
    fields!(Counts { up_to_rotation: Option<BigUint>, up_to_rotation_and_reflection: Option<BigUint> });
    let _: fn(&Puzzle, u32, NonZeroU32, &Control) -> Result<Shard, ShardError> = search::count_shard;
    let _: fn(&[(String, Shard)]) -> Result<Counts, ShardError> = search::merge;
    let _: fn(&Shard) -> String = Shard::to_json;
    let _: fn(Vec<u8>) -> Result<Shard, ShardError> = Shard::from_json;
    let _ = [ShardError::OutOfRange, ShardError::ExtremeSum, ShardError::Undecided(Stopped::Effort)];
    let _: [fn(String) -> ShardError; 2] = [ShardError::Unreadable, ShardError::Mismatched];
}

#[test]
fn teaching() {
    let _: fn(&Puzzle, &Answer, &Control) -> Marking = teach::check;
    fields!(Marking { verdict: Verdict, faults: Vec<Fault>, sum: Option<Number> });
    fields!(Fault { cells: Vec<usize>, text: String });
    let _: fn(Verdict) = |(Verdict::Solved | Verdict::Completable | Verdict::Wrong | Verdict::Undecided)| ();

    let _: fn(&Puzzle, &Control) -> Result<Explanation, Stopped> = teach::explain;
    fields!(Explanation { outcome: Outcome, difficulty: Option<Difficulty> });
    fields!(Explanation { steps: Vec<Step>, solution: Option<Solution> });
    fields!(Step { rule: &'static str, text: String, sums: Option<Vec<Number>>, choice: bool });
    fields!(Step { place: Vec<(usize, Number)>, exclude: Vec<(usize, Vec<Number>)> });
    let _: fn(Outcome) = |(Outcome::Unique | Outcome::Several | Outcome::None)| ();
    let _: fn(Difficulty) = |(Difficulty::Easy | Difficulty::Medium | Difficulty::Hard | Difficulty::Beyond)| ();
    assert!([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Beyond].is_sorted());

    let _: fn(&Puzzle, &Request, &Control) -> Result<Batch, InputError> = teach::generate;
    let _: fn(u64) -> Request = Request::new;
    fields!(Request { seed: u64, difficulty: Difficulty, count: usize, show_sum: Option<bool>, vary_numbers: bool });
    fields!(Batch { puzzles: Vec<Generated>, shortfall: Option<Shortfall> });
    fields!(Generated { puzzle: Puzzle, solution: Solution });
    fields!(Shortfall { stopped: Option<Stopped>, reason: String });
}

#[test]
fn rendering() {
    let _: fn(&Puzzle) -> String = render::rule;
    let _: fn(&Puzzle, usize) -> String = render::names_as_text;
    let _: fn(&Puzzle, &[Option<Number>], usize) -> String = render::values_as_text;
    let _: fn(&Puzzle, Option<&Solution>, &Options) -> Result<String, RenderError> = render::svg;
    let _: fn(&[Puzzle], &Options, &Control) -> Result<String, RenderError> = render::play_page;
    let _: fn(&[Puzzle], &Options, &Control) -> Result<Vec<u8>, RenderError> = render::worksheet;
    let licence: &'static str = render::FONT_LICENCE;
    assert!(licence.contains("DejaVu"));
    fields!(Options { title: Option<String>, instructions: Option<String>, labels: Option<[String; 4]> });
    fields!(Options { names: bool, steps: bool, no_key: bool });
    fields!(Options { paper: Paper, per_page: Option<usize>, small_print: String });
    assert_eq!([Paper::A4, Paper::Letter].map(|paper| paper as u8), [0, 1]);
    let _ = [RenderError::NoPicture { example: String::new() }, RenderError::Unprintable('a')];
    let _ = [RenderError::MixedFigures, RenderError::Unsolved(SolveError::Undecided(Stopped::Effort))];
    let _: [fn(String) -> RenderError; 2] = [RenderError::TooLarge, RenderError::Writer];
}

#[test]
fn traits() {
    have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]:
        CLibrary, Odds, Theory, Answer, ErrorKind, Family, InputError, Number, Place, Puzzle, Spec, Options, Paper,
        RenderError, Counts, Listing, NoSolution, Shard, ShardError, Solution, SolveError, Stopped, Batch, Difficulty,
        Explanation, Fault, Generated, Marking, Outcome, Request, Shortfall, Step, Verdict);
    have!([Eq]:
        CLibrary, Odds, Theory, Answer, ErrorKind, InputError, Number, Place, Paper, RenderError, Counts, Listing,
        NoSolution, Shard, ShardError, Solution, SolveError, Stopped, Difficulty, Explanation, Fault, Marking, Outcome,
        Shortfall, Step, Verdict);
    have!([Copy]: CLibrary, Theory, ErrorKind, Family, Number, Paper, Listing, Stopped, Difficulty, Outcome, Verdict);
    have!([Ord + Display]: Number, Difficulty);
    have!([Serialize]: Family, Number, Counts, Difficulty, Outcome, Verdict);
    have!([Error]: InputError, RenderError, NoSolution, ShardError, SolveError, Stopped);
    have!([Default]: CLibrary, Options, Paper, Control);
    have!([Clone + Debug + Send + Sync + Unpin]: Control);
    have!([Iterator<Item = Result<Solution, Stopped>> + Send + Sync + Unpin]: Solutions);
    have!([FromStr<Err = InputError>]: Number, Puzzle);
    have!([for<'a> From<&'a Puzzle>]: Spec);
    have!([From<Stopped>]: SolveError, ShardError, RenderError);
    have!([From<NoSolution>]: SolveError);
    have!([From<SolveError>]: RenderError);
    assert_eq!((CLibrary::default(), Paper::default()), (CLibrary::Glibc, Paper::A4));
}
