//! A puzzle as an SVG picture.

use quick_xml::Writer;
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};

use super::layout::Layout;
use super::placed::{CROPPED, LARGE_PRINT, Placed, figure_size, for_print};
use super::scene::{Anchor, Colour, Mark, Pen, Type, WHITE, plain_width, wrapped};
use super::{Options, fractions, words};
use crate::failure::{Failure, failure};
use crate::puzzle::{Point, Puzzle};
use crate::search::Solution;

const CELL: f64 = 60.0;
const PADDING: f64 = 20.0;
const PIXELS_IN_A_POINT: f64 = 4.0 / 3.0;
const MIN_WIDTH: f64 = 260.0;

/// The puzzle with its rule under it, filled in with a solution if one is given.
pub(crate) fn svg(puzzle: &Puzzle, solution: Option<&Solution>, options: &Options) -> Result<String, Failure> {
    let layout = Layout::new(puzzle)?;
    let (puzzle, filled) = &for_print(puzzle, solution, options)?;
    let values = filled.as_ref().map(|filled| &filled.cells[..]);
    let least = if options.large { LARGE_PRINT * PIXELS_IN_A_POINT } else { 0.0 };
    let usual = Placed { layout: &layout, corner: Point::new(0.0, 0.0), unit: CELL };
    let cell = usual.unit_for(least, puzzle, values, options.into());
    let (across, down) = figure_size(&layout, puzzle);
    let padding = if options.crop { CROPPED * cell } else { PADDING };
    let width = (across * cell).max(if options.crop { 0.0 } else { MIN_WIDTH }) + 2.0 * padding;
    let mut marks = Vec::new();
    let paragraph = |marks: &mut Vec<Mark>, text: &str, style: Type, mut y: f64| {
        let room = (width - 2.0 * PADDING) / style.size / if style.bold { 1.0 } else { 0.88 };
        for text in wrapped(text, room, plain_width) {
            y += 1.3 * style.size;
            marks.push(Mark::Text { text, at: Point::new(width / 2.0, y), style: style.centred() });
        }
        y
    };
    let title = words::title([puzzle], options);
    let is_titled = !options.crop && (options.title.is_some() || puzzle.title.is_some());
    let top = padding
        + if is_titled { paragraph(&mut marks, &title, Type::bold(least.max(20.0)), PADDING / 2.0) } else { 0.0 };
    let placed = Placed { layout: &layout, corner: Point::new((width - across * cell) / 2.0, top), unit: cell };
    for mark in placed.figure(puzzle, values, options.into()) {
        // In a sentence the viewer's font decides the widths, so only a lone number is stacked.
        match mark {
            Mark::Text { text, at, style } if !text.contains(' ') || fractions::without_italics(&text) != text => {
                marks.extend(fractions::set(&text, at, style, plain_width))
            }
            other => marks.push(other),
        }
    }
    let caption = match filled {
        Some(filled) if options.instructions.is_none() => words::solved(puzzle, filled.sum.clone().map(Into::into)),
        _ => words::instructions(options, || words::rule(puzzle)),
    };
    let mut height = top + down * cell + padding;
    if !options.crop {
        height = paragraph(
            &mut marks,
            &fractions::without_italics(&caption),
            Type::plain(least.max(14.0)),
            height - PADDING / 2.0,
        ) + PADDING;
    }

    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| Point::new(x, y));
    marks.insert(0, Mark::Path { points: corners.to_vec(), pen: Pen::solid(WHITE, 0.0), fill: Some(WHITE) });
    let (across, down) = (decimal(width), decimal(height));
    let attributes = [
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("width", &across),
        ("height", &down),
        ("role", "img"),
        ("xml:lang", puzzle.language.code()),
        ("font-family", "DejaVu Sans, Verdana, sans-serif"),
    ];
    Ok(document((width, height), &attributes, &[("title", &title), ("metadata", &options.metadata())], &marks)? + "\n")
}

/// An `<svg>` element that holds some marks, after some elements that are not drawn.
pub(super) fn document(
    size: (f64, f64),
    attributes: &[(&str, &str)],
    notes: &[(&str, &str)],
    marks: &[Mark],
) -> Result<String, Failure> {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 1);
    let view = format!("0 0 {} {}", decimal(size.0), decimal(size.1));
    let shared = [("viewBox", view.as_str()), ("stroke-linecap", "round"), ("stroke-linejoin", "round")];
    let mut write = || -> std::io::Result<()> {
        writer.write_event(Event::Start(
            BytesStart::new("svg").with_attributes(attributes.iter().copied().chain(shared)),
        ))?;
        for (name, text) in notes.iter().filter(|note| !note.1.is_empty()) {
            writer.create_element(*name).write_text_content(BytesText::new(text))?;
        }
        for mark in marks {
            let Some((name, attributes)) = element(mark) else { continue };
            let element = writer
                .create_element(name)
                .with_attributes(attributes.iter().map(|(key, value)| (*key, value.as_str())));
            match mark {
                Mark::Text { text, .. } => element.write_text_content(BytesText::new(text))?,
                _ => element.write_empty()?,
            };
        }
        writer.write_event(Event::End(BytesEnd::new("svg")))
    };
    write().map_err(|error| failure!(Refused, "undrawn-writer", detail = error.to_string()))?;
    Ok(String::from_utf8_lossy(&writer.into_inner()).into_owned())
}

fn element(mark: &Mark) -> Option<(&'static str, Vec<(&'static str, String)>)> {
    Some(match mark {
        Mark::Start(_) => return None,
        Mark::Path { points, pen, fill } => {
            let points: Vec<String> =
                points.iter().map(|point| format!("{},{}", decimal(point.x), decimal(point.y))).collect();
            (
                if fill.is_some() { "polygon" } else { "polyline" },
                [vec![("points", points.join(" "))], paint(pen, *fill)].concat(),
            )
        }
        Mark::Circle { centre, radius, pen, fill } => (
            "circle",
            [vec![("cx", decimal(centre.x)), ("cy", decimal(centre.y)), ("r", decimal(*radius))], paint(pen, *fill)]
                .concat(),
        ),
        Mark::Text { text, at, style } => {
            let mut attributes = vec![
                ("x", decimal(at.x)),
                ("y", decimal(at.y)),
                ("font-size", decimal(style.size)),
                ("fill", hex(style.colour)),
            ];
            attributes.extend(style.bold.then(|| ("font-weight", "bold".to_owned())));
            attributes.extend(style.italic.then(|| ("font-style", "italic".to_owned())));
            attributes.extend((text.trim() != text).then(|| ("xml:space", "preserve".to_owned())));
            attributes.extend((style.anchor == Anchor::Middle).then(|| ("text-anchor", "middle".to_owned())));
            ("text", attributes)
        }
    })
}

fn paint(pen: &Pen, fill: Option<Colour>) -> Vec<(&'static str, String)> {
    let mut attributes = vec![
        ("fill", fill.map_or("none".to_owned(), hex)),
        ("stroke", hex(pen.colour)),
        ("stroke-width", decimal(pen.width)),
    ];
    let dashes: Vec<String> = pen.dashes.iter().map(|length| decimal(length * pen.width)).collect();
    attributes.extend((!dashes.is_empty()).then(|| ("stroke-dasharray", dashes.join(" "))));
    attributes
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn decimal(number: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}
