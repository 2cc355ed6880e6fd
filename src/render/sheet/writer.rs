//! Writing down a page, and on to the next, with a number at the foot of each.

use super::fonts::Fonts;
use super::pdf::Bookmark;
use super::print::Print;
use crate::failure::Failure;
use crate::puzzle::{FRACTION_BAR, Point};
use crate::render::scene::{GREY, Mark, Role, Type};
use crate::render::{Paper, words};

/// In millimetres, like every length on a sheet.
pub(super) const MARGIN: f64 = 15.0;
pub(super) const LEADING: f64 = 1.35;
const SMALL: Type = Type { colour: GREY, ..Type::plain(2.2) };
const CORNER: Type = Type { colour: GREY, ..Type::plain(3.9) };
/// A bold paragraph is a heading, and one of this size is a title.
const TITLE: f64 = 6.0;
const MAX_SMALL_LINES: usize = 12;

/// A line's height in units of its size. Stacked fractions need more.
pub(super) fn leading(line: &str) -> f64 {
    if line.contains(FRACTION_BAR) { 1.75 } else { LEADING }
}

fn size_of(paper: Paper) -> (f64, f64) {
    if paper == Paper::Letter { (215.9, 279.4) } else { (210.0, 297.0) }
}

/// Where each finished page goes, with its size.
pub(super) type TakePage<'a> = &'a mut dyn FnMut((f64, f64), Vec<Mark>) -> Result<(), Failure>;

pub(super) struct Writer<'a> {
    pub(super) fonts: &'a Fonts,
    pub(super) marks: Vec<Mark>,
    /// How far down the page is filled, and how far it may be.
    pub(super) y: f64,
    pub(super) bottom: f64,
    /// The width between the margins.
    pub(super) width: f64,
    take_page: TakePage<'a>,
    /// What stands in the top right corner of each page that is started from now on.
    pub(super) running_head: Option<String>,
    small_print: Vec<String>,
    /// How many are finished.
    pub(super) pages: usize,
    size: (f64, f64),
    print: Print,
}

impl<'a> Writer<'a> {
    pub(super) fn new(fonts: &'a Fonts, take_page: TakePage<'a>) -> Self {
        Self {
            fonts,
            marks: Vec::new(),
            y: MARGIN,
            bottom: 0.0,
            width: 0.0,
            take_page,
            running_head: None,
            small_print: Vec::new(),
            pages: 0,
            size: (0.0, 0.0),
            print: Print::default(),
        }
    }

    /// It must be called before anything is written, and only on an empty page.
    pub(super) fn set_paper(&mut self, paper: Paper, print: Print) {
        self.size = size_of(paper);
        self.print = print;
        self.width = self.size.0 - 2.0 * MARGIN;
        self.bottom = self.size.1 - MARGIN - LEADING * print.words(SMALL).size;
    }

    pub(super) fn bookmark(&self, title: String) -> Bookmark {
        Bookmark { title, page: self.pages, y: self.y - MARGIN, children: Vec::new() }
    }

    /// From this page on, this stands at the foot of each.
    pub(super) fn add_small_print(&mut self, text: &str) {
        // A file's name is no reason to refuse a sheet.
        let escaped = |c: char| {
            if self.fonts.face(SMALL).glyph(c).is_ok() && c != FRACTION_BAR {
                c.to_string()
            } else {
                c.escape_unicode().to_string()
            }
        };
        self.small_print =
            self.fonts.wrap(&words::cleaned(text).chars().map(escaped).collect::<String>(), SMALL, self.width - 10.0);
        if self.small_print.len() > MAX_SMALL_LINES {
            self.small_print.splice(MAX_SMALL_LINES - 1.., ["…".to_owned()]);
        }
        self.bottom -= LEADING * SMALL.size * self.small_print.len().saturating_sub(1) as f64;
    }

    pub(super) fn start(&mut self, role: Role) {
        self.marks.push(Mark::Start(role));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, x: f64, y: f64, style: Type) {
        self.marks.push(Mark::Text { text: text.into(), at: Point::new(x, y), style });
    }

    pub(super) fn paragraph(&mut self, text: &str, indent: f64, style: Type) -> Result<(), Failure> {
        self.lines(text, indent, style, true)
    }

    /// Further lines of the paragraph that was last started.
    pub(super) fn go_on(&mut self, text: &str, indent: f64, style: Type) -> Result<(), Failure> {
        self.lines(text, indent, style, false)
    }

    fn lines(&mut self, text: &str, indent: f64, style: Type, is_new: bool) -> Result<(), Failure> {
        for (nth, line) in self.fonts.wrap(text, style, self.width - indent).into_iter().enumerate() {
            let (height, page) = (leading(&line) * style.size, self.pages);
            self.make_room(height)?;
            if (is_new && nth == 0) || self.pages > page {
                self.start(if style.bold {
                    Role::Heading(if style.size >= TITLE { 1 } else { 2 })
                } else {
                    Role::Paragraph
                });
            }
            self.text(line, MARGIN + indent, self.y + height / 2.0 + 0.375 * style.size, style);
            self.y += height;
        }
        Ok(())
    }

    pub(super) fn height_of(&self, text: &str, style: Type) -> f64 {
        self.fonts.wrap(text, style, self.width).iter().map(|line| leading(line) * style.size).sum()
    }

    pub(super) fn make_room(&mut self, height: f64) -> Result<(), Failure> {
        if self.y + height > self.bottom + 1e-6 {
            self.end_page()?;
            if let Some(head) = self.running_head.clone() {
                self.corner_label(head);
                self.y += 2.0;
            }
        }
        Ok(())
    }

    pub(super) fn corner_label(&mut self, label: String) {
        let style = self.print.words(CORNER);
        let label = self.fonts.wrap(&label, style, self.width).pop().unwrap_or_default();
        let x = MARGIN + self.width - self.fonts.width(&label, style);
        self.start(Role::Paragraph);
        self.text(label, x, MARGIN - 1.0, style);
    }

    pub(super) fn end_page(&mut self) -> Result<(), Failure> {
        if self.marks.is_empty() {
            return Ok(());
        }
        self.pages += 1;
        let style = self.print.words(SMALL);
        self.start(Role::Furniture);
        let row = |index: usize| self.bottom + 3.0 + LEADING * style.size * (index + 1) as f64;
        let lines =
            self.small_print.iter().enumerate().map(|(index, text)| (text.clone(), Point::new(MARGIN, row(index))));
        let number = self.pages.to_string();
        let corner = Point::new(MARGIN + self.width - self.fonts.width(&number, style), row(0));
        self.marks.extend(lines.chain([(number, corner)]).map(|(text, at)| Mark::Text { text, at, style }));
        self.y = MARGIN;
        (self.take_page)(self.size, std::mem::take(&mut self.marks))
    }
}
