//! Marks, explanations and generated puzzles against brute force.

use std::collections::BTreeSet;

use super::handout::Handout;
use super::*;
use crate::brute::{self, Values, check_arithmetic, random_puzzle, random_unlisted, sweep};
use crate::language::phrase;
use crate::puzzle::{Answer, FAMILIES, Language, Number, Puzzle, Spec, Sum, Total};
use crate::search::{Control, Dice, solve};

pub(crate) fn graded(difficulty: Difficulty, count: usize, seed: u64) -> Plan {
    let dealer = Dealer::Graded(Graded { grades: vec![difficulty], vary_numbers: false, demands: Default::default() });
    Plan { seed, count, versions: 1, from: None, show_sum: None, dealer }
}

fn batch(base: &Puzzle, difficulty: Difficulty, count: usize, seed: u64) -> Handout {
    graded(difficulty, count, seed).deal(std::slice::from_ref(base), &Control::default()).unwrap()
}

/// Random puzzles, and graded ones on larger figures as they are, with a clue changed, and with fewer clues.
fn puzzles() -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = sweep(5000..6500).map(random_puzzle).collect();
    let dice = &mut Dice::new(1, 0);
    for (figure, numbers) in [
        ("triangle:4", "1..9"),
        ("square:3", "-4..4"),
        ("star:6", "0.5..6:0.5"),
        ("polygon:5x3", "1..10"),
        ("wheel:9", "1/3..3:1/3"),
    ] {
        let base = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().build().unwrap();
        for made in [Difficulty::Medium, Difficulty::Hard]
            .into_iter()
            .flat_map(|level| batch(&base, level, sweep(0..12).count(), 5).puzzles)
        {
            let clued: Vec<usize> = (0..base.clues.len()).filter(|&cell| made.puzzle.clues[cell].is_some()).collect();
            for clue in [None, Some(dice.pick(&base.numbers))] {
                let mut changed = made.puzzle.clone();
                changed.clues[dice.pick(&clued)] = clue;
                puzzles.push(changed);
            }
            puzzles.push(made.puzzle);
        }
    }
    let polygon = |sum: &str| Spec::builtin("polygon:5x3").unwrap().sum(sum).unwrap().build().unwrap();
    puzzles.extend(["square:3", "wheel:7", "venn:3", "triangle:3"].map(|name| name.parse().unwrap()));
    puzzles.extend(["any", "13", "15", "16"].map(polygon));
    let parity = "lines = ['A B C D = 21']\ncells = 'A B C D E'\nnumbers = '2..14:2'";
    puzzles.push(Spec::read(parity).unwrap().build().unwrap());
    puzzles.extend(school_puzzles(Some("1..9")));
    let ring = "figure = 'arithmagon:3'\nnumbers = '1..40'\nclues = 'B=31,D=35,F=32'";
    puzzles.push(Spec::read(ring).unwrap().build().unwrap());
    puzzles
}

/// The figures that a school has methods for, with some of a solution given, some letters, and now and then a wrong clue.
fn school_puzzles(list: Option<&str>) -> Vec<Puzzle> {
    let (mut puzzles, dice) = (Vec::new(), &mut Dice::new(4, 0));
    for figure in ["pyramid:3", "arithmagon:3", "square:3", "pyramid:4", "arithmagon:5"]
        .into_iter()
        .take(if list.is_some() { 3 } else { 5 })
    {
        let spec = Spec::builtin(figure).unwrap().numbers(list.unwrap_or("any")).unwrap();
        let open = spec.clone().build().unwrap();
        let made = batch(&open, Difficulty::Easy, sweep(0..40).count(), 2).puzzles;
        for hidden in made.iter().cycle().take(sweep(0..160).count()) {
            let mut mark = |value: &Number| match dice.below(12) {
                0..4 => value.to_string(),
                4 => dice.pick(&["x", "x", "y", "3"]).to_owned(),
                _ => "_".to_owned(),
            };
            let marks: Vec<String> = hidden.solution.values().iter().map(&mut mark).collect();
            puzzles.extend(spec.clone().clues(&marks.join(" ")).and_then(Spec::build));
        }
    }
    puzzles
}

#[test]
fn no_step_excludes_a_solution_and_all_arithmetic_is_true() {
    let (mut rules, mut equations) = (BTreeSet::new(), 0);
    for puzzle in puzzles() {
        let explanation = explain(&puzzle, &Control::default()).unwrap();
        let mut alive = brute::solutions(&puzzle);
        let context =
            format!("{}{:#?}", puzzle.to_toml(), explanation.steps.iter().map(|step| &step.text).collect::<Vec<_>>());
        assert_eq!(
            explanation.outcome,
            [Outcome::None, Outcome::Unique, Outcome::Several][alive.len().min(2)],
            "{context}"
        );
        let mut values = puzzle.clues();
        for step in &explanation.steps {
            let agrees = |solution: &Values| {
                step.place.iter().all(|&(cell, value)| puzzle.number(solution[cell]) == value)
                    && step.exclude.iter().all(|(cell, excluded)| !excluded.contains(&puzzle.number(solution[*cell])))
                    && step
                        .sums
                        .as_ref()
                        .is_none_or(|sums| sums.contains(&puzzle.number(brute::sum_of(&puzzle, solution))))
            };
            let before = alive.len();
            alive.retain(agrees);
            assert!(
                if step.choice { (1..before).contains(&alive.len()) } else { alive.len() == before },
                "{}\n{context}",
                step.text
            );
            step.place.iter().for_each(|&(cell, value)| assert!(values[cell].replace(value).is_none(), "{context}"));
            equations += check_telling(step);
            rules.insert(step.rule);
        }
        match explanation.solution {
            Some(solution) => assert_eq!(
                (values, alive),
                (solution.values().into_iter().map(Some).collect(), vec![solution.units]),
                "{context}"
            ),
            None => assert!(explanation.steps.last().unwrap().text.ends_with("no solution."), "{context}"),
        }
    }
    assert_eq!(rules.len(), 21, "some rule was never used: {rules:?}");
    assert!(equations > sweep(0..2000).count(), "only {equations} equations were checked");
}

/// Words that no other language here shares with English.
const ENGLISH: [&str; 16] = [
    "the", "and", "is", "are", "of", "make", "makes", "must", "with", "line", "sum", "only", "that", "but", "or",
    "twice",
];

#[test]
fn every_language_has_the_same_steps_with_true_arithmetic_and_no_english() {
    let mut rules = BTreeSet::new();
    for puzzle in puzzles().into_iter().chain(of_every_family()) {
        let english = explain(&puzzle, &Control::default()).unwrap();
        for language in Language::all().skip(1) {
            let spoken = explain(&puzzle.in_language(language), &Control::default()).unwrap();
            assert_eq!(spoken.steps.len(), english.steps.len());
            for (step, same) in spoken.steps.iter().zip(&english.steps) {
                let doing = |step: &Step| (step.rule, step.place.clone(), step.exclude.clone(), step.sums.clone());
                assert_eq!(
                    (doing(step), check_arithmetic(&step.text)),
                    (doing(same), check_arithmetic(&same.text)),
                    "{}",
                    step.text
                );
                assert!(!step.text.split_whitespace().any(|word| ENGLISH.contains(&word)), "{language}: {}", step.text);
                let has_point = step.text.split('.').skip(1).any(|rest| rest.starts_with(char::is_numeric));
                assert!(!has_point, "{language}: {}", step.text);
                rules.insert(step.rule);
            }
        }
    }
    assert_eq!(rules.len(), 21);
}

/// Checks a step's parts and arithmetic, and returns how many equations it has.
fn check_telling(step: &Step) -> usize {
    let parts: Vec<&str> = step.parts.iter().map(|part| &*part.text).collect();
    assert_eq!(parts.join(" "), step.text.replace('\n', " "));
    assert!(parts.iter().all(|part| (1..=45).contains(&part.split_whitespace().count())), "{parts:#?}");
    check_arithmetic(&step.text)
}

/// Each family's example on the usual numbers and on any, with and without a sum, and with some of a solution given.
fn of_every_family() -> Vec<Puzzle> {
    let (mut puzzles, dice) = (Vec::new(), &mut Dice::new(3, 0));
    for family in FAMILIES {
        let usual: Puzzle = family.example.parse().unwrap();
        for open in [Spec::from(&usual).with_any_numbers().build().unwrap(), usual] {
            let hidden = solve(&open, None, &Control::default()).unwrap();
            let sums =
                if open.has_shared_sum() { vec![Sum::Any, Sum::Given(hidden.sum_units)] } else { vec![Sum::Any] };
            for sum in sums {
                for share in [0, 3, 5] {
                    let clues = hidden.units.iter().map(|&value| (dice.below(8) < share).then_some(value));
                    puzzles.push(open.with(clues.collect(), sum));
                }
            }
        }
    }
    puzzles
}

#[test]
fn a_hint_is_the_steps_up_to_the_first_cell_and_fills_at_most_one_line() {
    let any_numbers = of_every_family().into_iter().filter(Puzzle::takes_any_number);
    for puzzle in sweep(5000..5300).map(random_puzzle).chain(sweep(0..200).map(random_unlisted)).chain(any_numbers) {
        let whole = explain(&puzzle, &Control::default()).unwrap();
        let first = hint(&puzzle, &Control::default()).unwrap();
        let context = puzzle.to_toml();
        assert!(first.outcome == whole.outcome && first.steps.len() <= 1, "{context}");
        let placing = whole.steps.iter().position(|step| !step.place.is_empty()).filter(|_| whole.solution.is_some());
        let parts = |steps: &[Step]| steps.iter().flat_map(|step| step.parts.clone()).collect::<Vec<_>>();
        let Some(at) = placing else {
            assert_eq!(parts(&first.steps), parts(&whole.steps), "{context}");
            assert!(first.steps.iter().all(|step| step.place.is_empty()), "{context}");
            continue;
        };
        let (small, all) = (&first.steps[0].place, &whole.steps[at].place);
        let holds_all = |line: usize| small.iter().all(|(cell, _)| puzzle.figure.members(line).contains(cell));
        assert!(small.len() == 1 || (0..puzzle.lines().len()).any(holds_all), "{context}");
        assert!(small[0] == all[0] && small.iter().all(|place| all.contains(place)), "{context}");
        assert!(parts(&first.steps).starts_with(&parts(&whole.steps[..at + usize::from(small == all)])), "{context}");
    }
}

#[test]
fn a_nudge_is_one_short_question_and_a_method_stops_before_the_number() {
    let mut rules = BTreeSet::new();
    for mut puzzle in puzzles().into_iter().step_by(3).chain(of_every_family()).chain(school_puzzles(None)) {
        for language in Language::all().chain(Language::all().take(2)) {
            let hint = hint(&puzzle.in_language(language), &Control::default()).unwrap();
            let Some(step) = hint.steps.first().filter(|step| !step.place.is_empty()) else { break };
            let explain::Rungs { nudge, method, number } = &hint.rungs;
            let context = format!("{}{:#?}", puzzle.to_toml(), hint.rungs);
            let words = nudge.text.split_whitespace().filter(|word| *word != "?");
            assert!(words.count() <= 25 && nudge.text.matches('?').count() == 1, "{context}");
            assert!(!method.is_empty() && number.len() == 1, "{context}");
            let (cell, value) = step.place[0];
            let shown = hint.solution.as_ref().unwrap().settling(&puzzle.in_language(language));
            let stated = shown.say(&phrase!("cell-is", cell = &shown.figure.labels()[cell], value));
            let last = &method[method.len() - 1].text;
            // A case may name the number that fails, and a line of one cell leaves nothing to work out.
            let is_tried = step.rule == "suppose" || step.lines.iter().any(|&line| puzzle.lines()[line].len() == 1);
            assert!(is_tried || !last.ends_with(&format!("{stated}.")), "{context}");
            assert!(is_tried || value.denominator() > 1 || !last.ends_with(&format!("= {value}.")), "{context}");
            rules.insert(step.rule);
            let mut clues = puzzle.clues();
            clues[cell] = Some(value);
            let given = clues.into_iter().enumerate().filter_map(|(cell, clue)| Some((cell, clue?)));
            let Ok(next) = Spec::from(&puzzle).with_clues(given).and_then(Spec::build) else { break };
            puzzle = next;
        }
    }
    assert!(rules.len() >= 15, "{rules:?}");
}

#[test]
fn with_a_list_for_the_addends_every_step_that_is_no_choice_holds_in_all_solutions() {
    let (mut rules, dice) = (BTreeSet::new(), &mut Dice::new(5, 0));
    let orders = |numbers: Vec<i64>| {
        let mut all = vec![Vec::new()];
        for number in numbers {
            let inserted = |order: &Vec<i64>| {
                (0..=order.len()).map(|at| [&order[..at], &[number], &order[at..]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(inserted).collect();
        }
        all
    };
    let open = Spec::builtin("grid:2x3").unwrap().numbers("1..6").unwrap().build().unwrap();
    let filled = |order: Vec<i64>| {
        let mut values = vec![0; open.clues.len()];
        open.figure.addend_cells().zip(order).for_each(|(cell, value)| values[cell] = value);
        for (line, total) in open.lines().iter().zip(open.totals()) {
            values[total.cell().unwrap()] = line.iter().map(|&cell| values[cell]).sum();
        }
        values
    };
    let all: Vec<Values> = orders((1..=6).collect()).into_iter().map(filled).collect();
    for _ in sweep(0..200) {
        let hidden = &all[dice.below(all.len())];
        let clues =
            (0..hidden.len()).map(|cell| (open.figure.is_total(cell) || dice.below(9) == 0).then_some(hidden[cell]));
        let puzzle = open.with(clues.collect(), Sum::Any);
        let mut alive = all.clone();
        alive.retain(|values| {
            values.iter().zip(&puzzle.clues).all(|(value, clue)| clue.is_none_or(|clue| clue == *value))
        });
        for step in explain(&puzzle, &Control::default()).unwrap().steps {
            let before = alive.len();
            alive.retain(|values| step.place.iter().all(|&(cell, value)| puzzle.number(values[cell]) == value));
            assert!(!alive.is_empty() && (step.choice || alive.len() == before), "{}{}", puzzle.to_toml(), step.text);
            check_telling(&step);
            rules.insert(step.rule);
        }
    }
    assert!(rules.contains("few_ways"));
}

#[test]
fn a_hint_on_any_family_agrees_with_the_solution_that_it_comes_with() {
    for puzzle in of_every_family() {
        let hint = hint(&puzzle, &Control::default()).unwrap();
        let (solution, context) = (hint.solution.unwrap(), format!("{}{:#?}", puzzle.to_toml(), hint.steps));
        for step in &hint.steps {
            check_telling(step);
            assert!(!step.text.contains("no solution"), "{context}");
            assert!(
                step.choice || step.place.iter().all(|&(cell, value)| solution.values()[cell] == value),
                "{context}"
            );
            assert!(step.exclude.iter().all(|(cell, values)| !values.contains(&solution.values()[*cell])), "{context}");
            assert!(step.choice || step.sums.as_ref().is_none_or(|sums| sums.contains(&solution.sum())), "{context}");
        }
    }
}

#[test]
fn with_any_numbers_each_step_is_forced_or_a_free_choice() {
    let mut outcomes = [0; 3];
    for puzzle in sweep(0..600)
        .map(random_unlisted)
        .chain(school_puzzles(None))
        .chain(of_every_family().into_iter().filter(Puzzle::takes_any_number))
    {
        let (explanation, mut values) = (explain(&puzzle, &Control::default()).unwrap(), puzzle.clues());
        let context = format!("{}{:#?}", puzzle.to_toml(), explanation.steps);
        let expected = match brute::eliminated(&puzzle, &values) {
            None => Outcome::None,
            Some((0, _)) => Outcome::Unique,
            Some(_) => Outcome::Several,
        };
        assert_eq!(explanation.outcome, expected, "{context}");
        outcomes[expected as usize] += 1;
        for step in &explanation.steps {
            check_telling(step);
            let Some((_, forced)) = brute::eliminated(&puzzle, &values) else { continue };
            for &(cell, value) in &step.place {
                assert_eq!(forced[cell], (!step.choice).then(|| brute::exact(value)), "{context}");
                values[cell] = Some(value);
            }
        }
        let is_solved = !values.contains(&None) && brute::eliminated(&puzzle, &values).is_some();
        assert_eq!(is_solved || explanation.general.is_some(), expected != Outcome::None, "{context}");
    }
    assert!(outcomes.iter().all(|&count| count >= sweep(0..50).count()), "{outcomes:?}");
}

#[test]
fn with_any_numbers_every_verdict_agrees_with_elimination() {
    for (seed, puzzle) in (1000..1400).map(|seed| (seed, random_unlisted(seed))) {
        let (dice, mut values) = (&mut Dice::new(seed, 0), puzzle.clues());
        // A new denominator would take a huge number past the limit.
        let given = puzzle.totals.iter().filter_map(|total| total.number()).chain(puzzle.given_sum());
        let is_small = given.chain(puzzle.clues.iter().flatten().copied()).all(|units| units.abs() < 1000);
        let entries: &[&str] = if is_small { &["1", "-2", "1/7", "0.5"] } else { &["1", "-2"] };
        for value in values.iter_mut().filter(|value| value.is_none() && dice.below(3) == 0).collect::<Vec<_>>() {
            *value = dice.pick(entries).parse().ok();
        }
        let text: Vec<String> =
            values.iter().map(|value| value.map_or("_".into(), |value| value.to_string())).collect();
        let marking = check(&puzzle, &Answer::read(&puzzle, text.join(" ")).unwrap(), &Control::default());
        let expected = match brute::eliminated(&puzzle, &values) {
            None => Verdict::Wrong,
            Some(_) if values.contains(&None) => Verdict::Completable,
            Some(_) => Verdict::Solved,
        };
        assert_eq!(marking.verdict, expected, "{text:?}\n{}", puzzle.to_toml());
    }
}

#[test]
fn with_any_numbers_a_generated_puzzle_is_unique_and_hides_numbers_from_the_list() {
    for figure in ["square:3", "square:4", "pyramid:4", "arithmagon:3", "star:6"] {
        let base = Spec::builtin(figure).unwrap().numbers("any").unwrap().build().unwrap();
        for difficulty in [Difficulty::Easy, Difficulty::Hard] {
            let request = Plan { from: Some((-12..=12).map(Into::into).collect()), ..graded(difficulty, 3, 1) };
            let made = request.deal(std::slice::from_ref(&base), &Control::default()).unwrap().puzzles;
            assert_eq!(made.len(), 3, "{figure} {difficulty:?}");
            for Dealt { puzzle, solution, .. } in made {
                let hidden = solution.values().into_iter().map(|value| Some(brute::exact(value))).collect();
                assert_eq!(brute::eliminated(&puzzle, &puzzle.clues()), Some((0, hidden)), "{}", puzzle.to_toml());
                assert!(
                    solution.values().iter().all(|value| value.numerator().abs() <= 12 && value.denominator() == 1)
                );
                assert_eq!(explain(&puzzle, &Control::default()).unwrap().difficulty, Some(difficulty));
            }
        }
    }
}

#[test]
fn the_classic_puzzles_are_explained_briefly_by_their_shared_cells() {
    let aitch = "lines = ['a b c', 'b d f', 'e f g']\nsum = 12";
    for (spec, most, says) in [
        (Spec::builtin("triangle:4").and_then(|spec| spec.sum("20")), 220, "the extra 60 − 45 = 15"),
        (Spec::builtin("triangle:3").and_then(|spec| spec.sum("9")), 130, "the extra 27 − 21 = 6"),
        (Spec::builtin("square:3"), 260, "eight ways to make 15"),
        (Spec::builtin("wheel:11"), 200, "the smallest number left with the largest"),
        (Spec::builtin("polygon:5x3").and_then(|spec| spec.sum("14")), 260, "the extra 70 − 55 = 15"),
        (Spec::read(aitch), 130, "b and f are counted twice"),
        (
            Spec::builtin("pyramid:3").and_then(|spec| spec.clues("A=20,D=3,F=5")),
            90,
            "E is in both B and C, so it counts twice",
        ),
    ] {
        let steps = explain(&spec.unwrap().build().unwrap(), &Control::default()).unwrap().steps;
        let text = steps.iter().map(|step| &*step.text).collect::<Vec<_>>().join(" ");
        assert!(text.split_whitespace().count() <= most && text.contains(says) && !text.contains("search"), "{text}");
    }
}

#[test]
fn every_verdict_agrees_with_brute_force() {
    for (seed, puzzle) in (7000..8000).map(|seed| (seed, random_puzzle(seed))) {
        let (all, dice) = (brute::solutions(&puzzle), &mut Dice::new(seed, 0));
        let blanks = dice.below(3);
        let entry = |cell: usize| {
            let value = all.first().filter(|_| dice.below(8) > 0).map(|solution| solution[cell]);
            Some(value.unwrap_or_else(|| dice.pick(&puzzle.numbers) + i64::from(dice.below(9) == 0)))
                .filter(|_| dice.below(3) >= blanks)
        };
        let entries: Vec<Option<i64>> = (0..puzzle.clues.len()).map(entry).collect();
        let text: Vec<String> =
            entries.iter().map(|entry| entry.map_or("_".into(), |units| puzzle.scale.show(units))).collect();
        let marking = check(&puzzle, &Answer::read(&puzzle, text.join(" ")).unwrap(), &Control::default());
        let fits = all.iter().any(|solution| {
            entries.iter().zip(solution).all(|(entry, value)| entry.is_none_or(|entry| entry == *value))
        });
        let is_full = entries.iter().zip(&puzzle.clues).all(|(entry, clue)| entry.or(*clue).is_some());
        let expected = [Verdict::Wrong, Verdict::Wrong, Verdict::Completable, Verdict::Solved]
            [2 * usize::from(fits) + usize::from(is_full)];
        assert_eq!((marking.verdict, marking.faults.is_empty()), (expected, fits), "{text:?}\n{}", puzzle.to_toml());
        marking.faults.iter().for_each(|fault| _ = check_arithmetic(&fault.text));
    }
}

/// The easy rules, written again from their definition.
fn is_easy(puzzle: &Puzzle, solution: &[i64]) -> bool {
    let mut known: Vec<bool> = puzzle.clues.iter().map(Option::is_some).collect();
    loop {
        let empty = |cells: &[usize]| cells.iter().copied().filter(|&cell| !known[cell]).collect::<Vec<_>>();
        let left = empty(&(0..solution.len()).collect::<Vec<_>>());
        let used = |value: i64| (0..solution.len()).filter(|&cell| known[cell] && solution[cell] == value).count();
        let unused: BTreeSet<i64> =
            puzzle.numbers.iter().copied().filter(|&value| used(value) < puzzle.copies_of(value)).collect();
        if left.is_empty() || (left.len() == 1 && unused.len() == 1) {
            return true;
        }
        let gaps = |(line, total): (&Vec<usize>, Total)| match total {
            Total::Cell(cell) => (false, [empty(line), empty(&[cell])].concat()),
            total => (total == Total::Shared, empty(line)),
        };
        let lines: Vec<(bool, Vec<usize>)> = puzzle.lines().iter().zip(puzzle.totals()).map(gaps).collect();
        let has_sum = puzzle.sum != Sum::Any || lines.iter().any(|(shares, gaps)| *shares && gaps.is_empty());
        let Some((_, gap)) = lines.iter().find(|(shares, gaps)| (has_sum || !shares) && gaps.len() == 1) else {
            return false;
        };
        known[gap[0]] = true;
    }
}

#[test]
fn every_generated_puzzle_is_unique_minimal_and_of_its_grade() {
    let named = ["wheel:9", "triangle:4", "square:3", "polygon:5x3"].map(|name| name.parse::<Puzzle>().unwrap());
    let grade = |puzzle: &Puzzle| explain(puzzle, &Control::default()).unwrap().difficulty;
    let mut made = [0; 3];
    for (base, seed) in named.into_iter().chain(sweep(9000..9120).map(random_puzzle)).zip(0..) {
        let group = brute::symmetries(&base.with(vec![None; base.clues.len()], Sum::Any));
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let puzzles = batch(&base, level, 6, seed).puzzles;
            made[level as usize] += puzzles.len();
            let clues: Vec<_> = puzzles.iter().map(|made| made.puzzle.clues.clone()).collect();
            assert_eq!(brute::classes(&clues, &group), puzzles.len(), "{}", base.to_toml());
            for Dealt { puzzle, solution, .. } in puzzles {
                let context = puzzle.to_toml();
                assert_eq!(brute::solutions(&puzzle), std::slice::from_ref(&solution.units), "{context}");
                assert_eq!(
                    (grade(&puzzle), is_easy(&puzzle, &solution.units)),
                    (Some(level), level == Difficulty::Easy),
                    "{context}"
                );
                for cell in (0..base.clues.len()).filter(|&cell| puzzle.clues[cell] != base.clues[cell]) {
                    let mut fewer = puzzle.clone();
                    assert!(fewer.clues[cell].take().is_some() && base.clues[cell].is_none(), "{context}");
                    assert_ne!(grade(&fewer), Some(level), "{context}");
                }
            }
        }
    }
    assert!(made.iter().all(|&count| count >= 30), "{made:?}");
}

#[test]
fn a_proved_shortfall_holds_every_easy_puzzle() {
    let base: Puzzle = "triangle:3".parse().unwrap();
    let mut expected = Vec::new();
    for solution in brute::solutions(&base) {
        for sum in [Sum::Any, Sum::Given(brute::sum_of(&base, &solution))] {
            let clues =
                |set: usize| (0..6).map(|cell| (set >> cell & 1 == 1).then_some(solution[cell])).collect::<Vec<_>>();
            let easy = |set: usize| is_easy(&base.with(clues(set), sum), &solution);
            let is_minimal =
                |&set: &usize| easy(set) && (0..6).all(|cell| set >> cell & 1 == 0 || !easy(set ^ 1 << cell));
            expected.extend((0..64).filter(is_minimal).filter(|set| set.count_ones() <= 3).map(clues));
        }
    }
    let found = batch(&base, Difficulty::Easy, 1000, 1);
    assert_eq!(
        (found.puzzles.len(), found.shortfall.unwrap().stopped()),
        (brute::classes(&expected, &brute::symmetries(&base)), None)
    );
}
