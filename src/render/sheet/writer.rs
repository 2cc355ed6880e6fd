//! Writing down a page, and on to the next, with the small print at the foot of each.

use super::fonts::Fonts;
use super::pdf::Pdf;
use crate::puzzle::Point;
use crate::render::scene::{GREY, Mark, Type};
use crate::render::{Options, Paper, RenderError, words};

/// In millimetres, like every length on a sheet.
pub(super) const MARGIN: f64 = 15.0;
pub(super) const LEADING: f64 = 1.35;
const SMALL: Type = Type { colour: GREY, ..Type::plain(2.2) };
const MAX_SMALL_LINES: usize = 12;

pub(super) struct Writer<'a> {
    pub(super) fonts: &'a Fonts,
    pub(super) marks: Vec<Mark>,
    /// How far down the page is filled, and how far it may be.
    pub(super) y: f64,
    pub(super) bottom: f64,
    /// The width between the margins.
    pub(super) width: f64,
    pdf: Pdf<'a>,
    small_print: Vec<String>,
    pages: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(title: &str, options: &Options, fonts: &'a Fonts) -> Self {
        let size = if options.paper == Paper::Letter { (215.9, 279.4) } else { (210.0, 297.0) };
        let width = size.0 - 2.0 * MARGIN;
        // A file's name is no reason to refuse a sheet.
        let escaped =
            |c: char| if fonts.face(SMALL).glyph(c).is_ok() { c.to_string() } else { c.escape_unicode().to_string() };
        let mut small_print = fonts.wrap(
            &words::cleaned(&options.small_print).chars().map(escaped).collect::<String>(),
            SMALL,
            width - 10.0,
        );
        if small_print.len() > MAX_SMALL_LINES {
            small_print.splice(MAX_SMALL_LINES - 1.., ["…".to_owned()]);
        }
        let bottom = size.1 - MARGIN - LEADING * SMALL.size * small_print.len().max(1) as f64;
        Self {
            fonts,
            marks: Vec::new(),
            y: MARGIN,
            bottom,
            width,
            pdf: Pdf::new(title, size, fonts),
            small_print,
            pages: 0,
        }
    }

    pub(super) fn text(&mut self, text: impl Into<String>, x: f64, y: f64, style: Type) {
        self.marks.push(Mark::Text { text: text.into(), at: Point::new(x, y), style });
    }

    pub(super) fn paragraph(&mut self, text: &str, indent: f64, style: Type) -> Result<(), RenderError> {
        for line in self.fonts.wrap(text, style, self.width - indent) {
            self.make_room(LEADING * style.size)?;
            self.y += LEADING * style.size;
            self.text(line, MARGIN + indent, self.y - 0.3 * style.size, style);
        }
        Ok(())
    }

    pub(super) fn make_room(&mut self, height: f64) -> Result<(), RenderError> {
        if self.y + height > self.bottom + 1e-6 { self.end_page() } else { Ok(()) }
    }

    pub(super) fn end_page(&mut self) -> Result<(), RenderError> {
        if self.marks.is_empty() {
            return Ok(());
        }
        self.pages += 1;
        let row = |index: usize| self.bottom + 3.0 + LEADING * SMALL.size * (index + 1) as f64;
        let lines =
            self.small_print.iter().enumerate().map(|(index, text)| (text.clone(), Point::new(MARGIN, row(index))));
        let number = self.pages.to_string();
        let corner = Point::new(MARGIN + self.width - self.fonts.width(&number, SMALL), row(0));
        self.marks.extend(lines.chain([(number, corner)]).map(|(text, at)| Mark::Text { text, at, style: SMALL }));
        self.y = MARGIN;
        self.pdf.add_page(&std::mem::take(&mut self.marks))
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, RenderError> {
        self.end_page()?;
        self.pdf.finish()
    }
}
