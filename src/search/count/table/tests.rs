//! The table against the search, against plain counting, and against its own bound on memory.

use super::*;
use crate::puzzle::{Puzzle, Spec};
use crate::search::model::structure::Structure;
use crate::search::{Dice, count, count_shard, merge};

fn with_cap(bytes: usize) -> Control {
    let mut control = Control::default();
    (control.strategy.table_bytes, control.strategy.prefers_table) = (bytes, true);
    control
}

fn has_table(puzzle: &Puzzle, control: &Control) -> bool {
    let reduced = Reduced::new(Structure::new(puzzle).unwrap(), control).unwrap();
    Table::new(&reduced, control).unwrap().is_some()
}

#[test]
fn the_table_counts_what_the_search_does_and_gives_way_to_it_past_the_cap() {
    let builtin = |name: &str| Spec::builtin(name).unwrap();
    let specs = [
        builtin("triangle:6"),
        builtin("triangle:5").clues("A=3,C=7").unwrap(),
        builtin("triangle:5").numbers("1..12,15,19").unwrap(),
        builtin("polygon:4x4"),
        builtin("wheel:9").numbers("1..12").unwrap(),
        Spec::read("cells = 'a b c d e f g x y'\nlines = ['a b c d', 'a e f g']").unwrap(),
    ];
    for puzzle in specs.map(|spec| spec.build().unwrap()) {
        let (roomy, tight) = (with_cap(1 << 28), with_cap(16));
        assert!(has_table(&puzzle, &roomy) && !has_table(&puzzle, &tight), "{}", puzzle.to_toml());
        let searched = count(&puzzle, &tight).unwrap();
        assert!(searched.placements > BigUint::ZERO);
        assert_eq!(count(&puzzle, &roomy).unwrap(), searched, "{}", puzzle.to_toml());
        let shard = |index| (String::new(), count_shard(&puzzle, index, 3.try_into().unwrap(), &roomy).unwrap());
        assert_eq!(merge(&[1, 2, 3].map(shard)).unwrap(), searched, "{}", puzzle.to_toml());
    }
}

#[test]
fn no_table_is_larger_than_its_bound() {
    let (mut dice, mut made) = (Dice::new(1, 0), 0);
    for _ in 0..2000 {
        let all: Vec<i64> = (0..40).filter(|_| dice.below(3) > 0).collect();
        let left: Vec<i64> = all.iter().copied().filter(|_| dice.below(6) > 0).collect();
        let size = 2 + dice.below(8);
        if let Some(deal) = Deal::new(Numbers::new(&left), &[Hand { size, total: dice.below(40 * size) as i64 }]) {
            assert!(deal.entries() as f64 <= Numbers::new(&all).most_states(size));
            made += 1;
        }
    }
    assert!(made > 1000);
}

#[test]
fn counts_past_64_and_128_bits_are_exact() {
    // Over every total, the ways to deal half of the numbers are a binomial coefficient.
    let (control, values): (_, Vec<i64>) = (Control::default(), (0..140).map(|nth| nth / 47).collect());
    let ways = |total| super::count::<BigUint>(&values, &[Hand { size: 70, total }], &control).unwrap();
    assert_eq!((0..=140).map(ways).sum::<BigUint>(), binomial(BigUint::from(140_u8), 70_u8.into()));
    let hand = [Hand { size: 40, total: 40 }];
    let exact = super::count::<BigUint>(&values, &hand, &control).unwrap();
    assert!(exact.bits() > 64 && super::count::<Wrapping<u128>>(&values, &hand, &control).unwrap() == exact);
}
