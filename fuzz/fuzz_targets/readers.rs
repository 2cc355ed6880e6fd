//! The readers of puzzles and answers alone, which is many times quicker than going on to solve and draw.
#![no_main]

use number_wheel::puzzle::{Answer, Spec};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Spec::read(bytes).map(|spec| spec.notes());
    let figure = Spec::builtin(["square:3", "pyramid:3", "triangle:3"][bytes.len() % 3]).unwrap();
    let _ = Answer::read(&figure.clone().build().unwrap(), bytes).map(|answer| answer.notes());
    let _ = figure.clues(&String::from_utf8_lossy(bytes)).map(|spec| spec.notes());
});
