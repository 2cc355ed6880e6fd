//! Feeds the same bytes to every parser. Nothing may panic, and a puzzle that is read must save and read back alike.

use std::time::Duration;

use crate::jobs::Booklet;
use crate::marking::marks::{Marker, Rubric};
use crate::marking::outputs::Sample;
use crate::marking::outputs::{Scheme, Submission, mark};
use crate::marking::programs::{Build, End, Ran, Workshop};
use crate::marking::systems::{Gradebook, HandIn, Student, Upload};
use crate::puzzle::{Answer, Language, Puzzle, Spec};
use crate::render::{Options, names_as_text, svg, values_as_text};
use crate::search::{Control, Shard, solve};
use crate::teach::check;

/// Tries every parser, and goes on to solve, draw and mark what it reads.
pub fn parsers(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let triangle = Spec::builtin("triangle:3").unwrap();
    let specs = [
        Spec::read(bytes),
        Spec::builtin(&text),
        triangle.clone().numbers(&text),
        triangle.clone().sum(&text),
        triangle.clone().clues(&text),
    ];
    specs.into_iter().flatten().flat_map(Spec::build).filter(|puzzle| puzzle.cells().len() < 200).for_each(round_trip);
    for puzzle in [triangle.build().unwrap(), "square:2".parse().unwrap()] {
        if let Ok(answer) = Answer::read(&puzzle, bytes) {
            check(&puzzle, &answer, &briefly());
            values_as_text(&puzzle, answer.values(), 80);
        }
    }
    let _ = Shard::from_json(bytes);
    let _ = Sample::read(bytes);
    if let Ok(booklet) = Booklet::read("term.toml", bytes, Language::default()) {
        booklet.rearranged(&[1, 0]);
    }
    let _ = (Rubric::read(bytes), Gradebook::read(bytes, None), Student::of(&text));
    let _ = Upload::new("class.zip", bytes.to_vec(), None).unpacked(|_| true);
    let source = HandIn::of_one("", vec![Upload::new("main.cpp", bytes.to_vec(), None)]);
    source.grade(&Rubric::default(), &mut Echo(bytes)).unwrap();
    let _ =
        Marker::new(Rubric::default(), None, Gradebook::read(bytes, None).ok(), false, vec![source]).take_own(bytes);
    mark(&[Submission::read(bytes, None)], &Scheme::default(), |_, _| true);
}

/// Tries the readers of puzzles and answers alone, which is many times quicker.
pub fn readers(bytes: &[u8]) {
    let _ = Spec::read(bytes).map(|spec| spec.remarks());
    let figure = Spec::builtin(["square:3", "pyramid:3", "triangle:3"][bytes.len() % 3]).unwrap();
    let _ = Answer::read(&figure.clone().build().unwrap(), bytes).map(|answer| answer.notes());
    let _ = figure.clues(&String::from_utf8_lossy(bytes)).map(|spec| spec.remarks());
}

/// Runs nothing, and gives the bytes as all that a compiler and a program print.
struct Echo<'a>(&'a [u8]);

impl Workshop for Echo<'_> {
    fn build(&mut self, _: &Build<'_>) -> std::io::Result<Ran> {
        self.run("")
    }

    fn preprocess(&mut self, _: &Build<'_>) -> std::io::Result<Ran> {
        self.run("")
    }

    fn run_plain(&mut self) -> std::io::Result<(Ran, std::ops::RangeInclusive<u32>)> {
        Ok((self.run("")?, 0..=1))
    }

    fn has_fixed_standard(&self) -> bool {
        false
    }

    fn run(&mut self, _: &str) -> std::io::Result<Ran> {
        Ok(Ran { end: End::Exited((self.0.len() % 2) as i32), output: self.0.to_vec(), errors: self.0.to_vec() })
    }
}

fn briefly() -> Control {
    Control::default().time_limit(Duration::from_millis(5))
}

fn round_trip(puzzle: Puzzle) {
    let again = Spec::read(puzzle.to_toml()).and_then(Spec::build).unwrap();
    assert_eq!((again.lines(), again.numbers(), again.clues()), (puzzle.lines(), puzzle.numbers(), puzzle.clues()));
    names_as_text(&puzzle, 80);
    let _ = solve(&puzzle, None, &briefly());
    let _ = svg(&puzzle, None, &Options::default());
}
