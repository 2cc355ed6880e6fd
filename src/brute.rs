//! For the tests: random small puzzles, and a brute force that shares no code with the search or the rules.

use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::puzzle::{Number, Puzzle, Spec, Sum, Total};
use crate::search::Dice;

pub(crate) type Values = Vec<i64>;

/// A sweep's seeds: all of them where `.ci/full` asks for that, and otherwise the first quarter.
pub(crate) fn sweep(seeds: Range<u64>) -> Range<u64> {
    let is_full = std::env::var_os("NUMBER_WHEEL_SWEEP").is_some_and(|size| size == "full");
    if is_full { seeds } else { seeds.start..seeds.start + (seeds.end - seeds.start).div_ceil(4) }
}

/// A puzzle of up to eight cells that mixes every feature, and more often than not has a solution.
pub(crate) fn random_puzzle(seed: u64) -> Puzzle {
    let dice = &mut Dice::new(seed, 99);
    let spec = random_figure(dice);
    let cells = spec.clone().build().unwrap().cells().len();
    let reuse = dice.below(6) == 0;
    let count = if reuse { 1 + dice.below(3) } else { cells + if cells < 7 { dice.pick(&[0, 0, 1, 2]) } else { 0 } };
    let gaps: &[i64] =
        dice.pick(&[&[1][..], &[1], &[1, 1, 2], &[0, 1], &[0, 0, 1], &[2], &[1, 1, 1, 20], &[1, 1, 9_000_000_000_000]]);
    let (mut next, style) = (dice.below(9) as i64 - 5, dice.pick(&["", "", "e-1", "/3"]));
    let mut number = |_| {
        next += dice.pick(gaps);
        format!("{next}{style}")
    };
    let numbers: Vec<String> = (0..count).map(&mut number).collect();
    let open = spec.numbers(&numbers.join(",")).unwrap().reuse(reuse).build().unwrap();
    let open = with_own_totals(&open, &mut Dice::new(seed, 98));

    let all = solutions(&open);
    let mut hidden: Values = (0..cells).map(|_| dice.pick(&open.numbers)).collect();
    if !all.is_empty() && dice.below(6) > 0 {
        hidden = all[dice.below(all.len())].clone();
    }
    let share = dice.pick(&[0, 0, 1, 2, 3]);
    let clues = hidden.iter().map(|&value| (dice.below(5) < share).then_some(value)).collect();
    let given = Sum::Given(sum_of(&open, &hidden));
    let sum = dice.pick(&[Sum::Any, Sum::Any, Sum::Any, given, given, Sum::Min, Sum::Max]);
    open.with(clues, if open.has_shared_sum() { sum } else { Sum::Any })
}

/// Now and then adds lines with totals of their own, which some solution keeps if it can, or keeps only those.
fn with_own_totals(puzzle: &Puzzle, dice: &mut Dice) -> Puzzle {
    let (cells, mut spec) = (puzzle.clues.len(), Spec::from(puzzle));
    if cells < 3 || dice.below(3) > 0 {
        return puzzle.clone();
    }
    if dice.below(3) == 0 {
        spec = Spec::of_lines(puzzle.cells(), &[[0]; 0]).unwrap().with_numbers(puzzle.numbers()).reuse(puzzle.reuse);
    }
    let kept = solutions(puzzle).pop().unwrap_or_else(|| puzzle.numbers.iter().copied().cycle().take(cells).collect());
    let mut order: Vec<usize> = (0..cells).collect();
    let lines = (0..1 + dice.below(3)).map(|_| {
        dice.shuffle(&mut order);
        let line = order[1..2 + dice.below(3.min(cells - 1))].to_vec();
        let made: i64 = line.iter().map(|&cell| kept[cell]).sum();
        let holder = (0..cells).find(|cell| kept[*cell] == made && !line.contains(cell));
        let holder = holder.or((dice.below(6) == 0).then_some(order[0]));
        (line, holder.map_or(Total::Number(puzzle.number(made)), Total::Cell))
    });
    spec.with_more_lines(lines.collect::<Vec<_>>()).unwrap().build().unwrap()
}

/// A random puzzle with any numbers, and with more clues so that it often has one solution or none.
pub(crate) fn random_unlisted(seed: u64) -> Puzzle {
    let (listed, dice) = (random_puzzle(seed), &mut Dice::new(seed, 97));
    let mut puzzle = Spec::from(&listed).with_any_numbers().build().unwrap();
    let share = dice.below(4);
    for clue in puzzle.clues.iter_mut().filter(|clue| clue.is_none()) {
        *clue = (dice.below(5) < share).then(|| dice.below(20) as i64 - 5);
    }
    puzzle.sum = puzzle.given_sum().map_or(Sum::Any, Sum::Given);
    puzzle
}

pub(crate) fn exact(number: Number) -> BigRational {
    BigRational::new(number.numerator().into(), number.denominator().into())
}

/// By Gauss and Jordan on a full matrix: `None` if there is no solution, or else the free cells and each cell's value
/// where it has only one.
pub(crate) fn eliminated(puzzle: &Puzzle, clues: &[Option<Number>]) -> Option<(usize, Vec<Option<BigRational>>)> {
    let (sum, whole) = (clues.len(), |number: i64| exact(number.into()));
    let row = |terms: Vec<(usize, i64)>, total: Number| {
        let mut row = vec![whole(0); sum + 1];
        terms.into_iter().for_each(|(column, weight)| row[column] = whole(weight));
        [row, vec![exact(total)]].concat()
    };
    let given = puzzle.sum().or((!puzzle.has_shared_sum()).then(|| 0.into()));
    let known = clues.iter().copied().chain([given]).enumerate();
    let mut rows: Vec<_> = known.filter_map(|(column, value)| Some(row(vec![(column, 1)], value?))).collect();
    for (line, total) in puzzle.lines().iter().zip(puzzle.totals()) {
        let terms = line.iter().map(|&cell| (cell, 1));
        rows.push(match total {
            Total::Shared => row(terms.chain([(sum, -1)]).collect(), 0.into()),
            Total::Cell(cell) => row(terms.chain([(cell, -1)]).collect(), 0.into()),
            Total::Number(total) => row(terms.collect(), total),
        });
    }
    let mut leads = Vec::new();
    for column in 0..=sum + 1 {
        let Some(found) = (leads.len()..rows.len()).find(|&row| rows[row][column] != whole(0)) else { continue };
        let pivot: Vec<_> = rows[found].iter().map(|entry| entry / &rows[found][column]).collect();
        for row in &mut rows {
            *row = row.iter().zip(&pivot).map(|(entry, own)| entry - own * &row[column]).collect();
        }
        rows.swap(leads.len(), found);
        rows[leads.len()] = pivot;
        leads.push(column);
    }
    let value = |cell: usize| {
        let row = &rows[leads.iter().position(|&lead| lead == cell)?];
        (row[..=sum].iter().filter(|&entry| *entry != whole(0)).count() == 1).then(|| row[sum + 1].clone())
    };
    (!leads.contains(&(sum + 1))).then(|| (sum + 1 - leads.len(), (0..sum).map(value).collect()))
}

fn random_figure(dice: &mut Dice) -> Spec {
    if dice.below(5) < 2 {
        return Spec::builtin(dice.pick(&[
            "wheel:5",
            "wheel:7",
            "triangle:3",
            "polygon:4x3",
            "square:1",
            "square:2",
            "hexagon:2",
            "cross:3",
            "vee:3",
            "rings:3",
            "rings:4",
            "semimagic:2",
            "pyramid:3",
            "arithmagon:3",
        ]))
        .unwrap();
    }
    let mut names: Vec<String> = ('A'..).take(2 + dice.below(6)).map(String::from).collect();
    let (cells, usual) = (names.join(" "), 2 + dice.below(2));
    let lines = (0..1 + dice.below(4)).map(|_| {
        dice.shuffle(&mut names);
        names[..dice.pick(&[usual, usual, usual, 1, 4]).min(names.len())].join(" ")
    });
    Spec::read(format!("cells = {cells:?}\nlines = {:?}", lines.collect::<Vec<_>>())).unwrap()
}

pub(crate) fn sum_of(puzzle: &Puzzle, values: &[i64]) -> i64 {
    let sharing = puzzle.totals.iter().position(|&total| total == Total::Shared);
    sharing.map_or(0, |line| puzzle.lines()[line].iter().map(|&cell| values[cell]).sum())
}

/// Every solution, in rising order.
pub(crate) fn solutions(puzzle: &Puzzle) -> Vec<Values> {
    let mut found = Vec::new();
    fill(puzzle, &mut Vec::new(), &mut found);
    let sums = || found.iter().map(|values| sum_of(puzzle, values));
    let wanted = match puzzle.sum {
        Sum::Any => None,
        Sum::Min => sums().min(),
        Sum::Max => sums().max(),
        Sum::Given(sum) => Some(sum),
    };
    found.retain(|values| wanted.is_none_or(|sum| sum == sum_of(puzzle, values)));
    found
}

fn fill(puzzle: &Puzzle, values: &mut Values, found: &mut Vec<Values>) {
    let mut sum = None;
    for (line, total) in puzzle.lines().iter().zip(puzzle.totals.iter()) {
        let Some(made) = line.iter().map(|&cell| values.get(cell)).sum::<Option<i64>>() else { continue };
        let wanted = match *total {
            Total::Shared => *sum.get_or_insert(made),
            Total::Number(total) => total,
            Total::Cell(cell) => values.get(cell).copied().unwrap_or(made),
        };
        if made != wanted {
            return;
        }
    }
    let Some(clue) = puzzle.clues.get(values.len()) else { return found.push(values.clone()) };
    for same in puzzle.numbers.chunk_by(|a, b| a == b).filter(|same| clue.is_none_or(|clue| clue == same[0])) {
        if puzzle.reuse || values.iter().filter(|&&value| value == same[0]).count() < same.len() {
            values.push(same[0]);
            fill(puzzle, values, found);
            values.pop();
        }
    }
}

/// Every rearrangement of the cells that maps lines to lines and keeps the clues.
pub(crate) fn symmetries(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let image = |line: usize, map: &[usize]| {
        let total = if let Total::Cell(cell) = puzzle.totals[line] {
            Total::Cell(*map.get(cell)?)
        } else {
            puzzle.totals[line]
        };
        Some((puzzle.lines()[line].iter().map(|&cell| map.get(cell).copied()).collect::<Option<BTreeSet<_>>>()?, total))
    };
    let (all_lines, identity) = (0..puzzle.lines().len(), (0..puzzle.clues.len()).collect::<Vec<_>>());
    let lines: BTreeSet<_> = all_lines.clone().filter_map(|line| image(line, &identity)).collect();
    let cells = puzzle.clues.len();
    (0..cells).fold(vec![Vec::new()], |maps: Vec<Vec<usize>>, cell| {
        let longer =
            maps.iter().flat_map(|map| (0..cells).filter(|to| !map.contains(to)).map(|to| [&map[..], &[to]].concat()));
        let keeps = |map: &Vec<usize>| {
            let mut images = all_lines.clone().filter_map(|line| image(line, map));
            puzzle.clues[map[cell]] == puzzle.clues[cell] && images.all(|image| lines.contains(&image))
        };
        longer.filter(keeps).collect()
    })
}

/// The rearrangements that keep every distance in the drawing and, unless `mirrored`, every turn's direction.
pub(crate) fn rigid(puzzle: &Puzzle, mirrored: bool) -> Vec<Vec<usize>> {
    let at = puzzle.figure.positions.as_ref().unwrap();
    let pairs = || (0..at.len()).flat_map(|a| (0..at.len()).map(move |b| (a, b)));
    let turn = |o: usize, a: usize, b: usize| {
        (at[a].x - at[o].x) * (at[b].y - at[o].y) - (at[a].y - at[o].y) * (at[b].x - at[o].x)
    };
    let is_rigid = |map: &Vec<usize>| {
        pairs().all(|(a, b)| {
            (at[a].distance(at[b]) - at[map[a]].distance(at[map[b]])).abs() < 1e-6
                && (mirrored || (turn(0, a, b) - turn(map[0], map[a], map[b])).abs() < 1e-6)
        })
    };
    symmetries(puzzle).into_iter().filter(is_rigid).collect()
}

/// How many classes some fillings fall into under a group.
pub(crate) fn classes<T: Ord + Copy>(fillings: &[Vec<T>], group: &[Vec<usize>]) -> usize {
    let mut seen = BTreeSet::new();
    let is_first = |filling: &&Vec<T>| {
        let is_first = !seen.contains(*filling);
        seen.extend(
            group.iter().filter(|_| is_first).map(|map| map.iter().map(|&cell| filling[cell]).collect::<Vec<T>>()),
        );
        is_first
    };
    fillings.iter().filter(is_first).count()
}

/// Checks each `a + b × c = d` in some text, and returns how many there are.
pub(crate) fn check_arithmetic(text: &str) -> usize {
    let number = |word: &str| {
        let bare = word.trim_end_matches(['.', ',', ';']).trim_matches(['(', ')']);
        let number: Number = bare.replace(',', ".").parse().ok()?;
        Some(exact(number))
    };
    // A colon that divides has a plain space before it. In French, one that does not has an unbreakable space.
    let text = &text.replace(" · ", " × ").replace(" : ", " ÷ ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let equations = (1..words.len()).filter(|&at| words[at] == "=" && number(words[at - 1]).is_some());
    let check = |&at: &usize| {
        let mut start = at - 1;
        while start >= 2 && ["+", "−", "×", "÷"].contains(&words[start - 1]) {
            start -= 2;
        }
        // An equation with a letter in it is no arithmetic.
        if words[start..=at + 1].iter().any(|word| word.trim_end_matches(['.', ',']).ends_with(['x', 'y'])) {
            return;
        }
        let (mut total, mut term) = (BigRational::from(BigInt::ZERO), number(words[start]).expect(text));
        for pair in words[start + 1..at].chunks(2) {
            let operand = number(pair[1]).expect(text);
            (total, term) = match pair[0] {
                "×" => (total, term * operand),
                "÷" => (total, term / operand),
                "+" => (total + term, operand),
                _ => (total + term, -operand),
            };
        }
        assert_eq!(Some(total + term), number(words[at + 1]), "{text}");
    };
    equations.inspect(check).count()
}
