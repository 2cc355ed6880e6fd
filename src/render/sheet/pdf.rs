//! Pages of marks, in millimetres, as the bytes of a PDF.

use std::num::NonZeroU16;

use krilla::Document;
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{Path, PathBuilder, Point as PdfPoint, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, SpanTag, Tag, TagGroup, TagKind, TagTree};
use krilla::text::{GlyphId, KrillaGlyph};

use super::fonts::Fonts;
use crate::failure::{Failure, failure};
use crate::puzzle::{Language, Point};
use crate::render::scene::{Anchor, Colour, Mark, Pen, Role};

/// How far a cubic curve's handles reach to make a quarter of a circle, in radii.
const HANDLE: f64 = 0.552_284_75;

/// An italic letter is a plain one that leans so far, which spares a further font.
const SLANT: f32 = 0.21;

/// A place that a reader can jump to.
pub(super) struct Bookmark {
    pub(super) title: String,
    /// From 0.
    pub(super) page: usize,
    pub(super) y: f64,
    pub(super) children: Vec<Bookmark>,
}

impl Bookmark {
    fn node(self) -> OutlineNode {
        let mut node =
            OutlineNode::new(self.title, XyzDestination::new(self.page, PdfPoint::from_xy(0.0, points(self.y))));
        self.children.into_iter().for_each(|child| node.push_child(child.node()));
        node
    }
}

pub(super) struct Pdf<'a> {
    document: Document,
    fonts: &'a Fonts,
    /// What a screen reader is given, in order.
    tags: TagTree,
}

impl<'a> Pdf<'a> {
    /// The description is for the teacher, and shows only among the file's properties.
    pub(super) fn new(title: &str, language: Language, description: Option<String>, fonts: &'a Fonts) -> Self {
        let mut document = Document::new();
        let metadata =
            Metadata::new().title(title.to_owned()).language(language.to_string()).creator("number-wheel".to_owned());
        document.set_metadata(
            description.into_iter().filter(|text| !text.is_empty()).fold(metadata, Metadata::description),
        );
        Self { document, fonts, tags: TagTree::new().with_lang(Some(language.to_string())) }
    }

    pub(super) fn add_page(&mut self, size: (f64, f64), mut marks: Vec<Mark>) -> Result<(), Failure> {
        // A screen reader joins the texts of one paragraph, so each ends in a space.
        for mark in &mut marks {
            if let Mark::Text { text, style, .. } = mark {
                *text = format!("{}{text} ", if style.anchor == Anchor::Middle { " " } else { "" });
            }
        }
        let marks = self.fonts.set(marks)?;
        let settings = PageSettings::from_wh(points(size.0), points(size.1)).unwrap_or_default();
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        for marks in marks.chunk_by(|_, next| !matches!(next, Mark::Start(_))) {
            let tag: Option<TagKind> = match &marks[0] {
                Mark::Start(Role::Heading(rank)) => {
                    Some(Tag::Hn(NonZeroU16::new(*rank).unwrap_or(NonZeroU16::MIN), None).into())
                }
                Mark::Start(Role::Paragraph) => Some(Tag::P.into()),
                Mark::Start(Role::Figure(words)) => Some(Tag::Figure(Some(words.clone())).into()),
                _ => None,
            };
            let content = surface.start_tagged(match (&marks[0], &tag) {
                (_, None) => ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)),
                (Mark::Start(Role::Figure(_)), _) => ContentTag::Other,
                _ => ContentTag::Span(SpanTag::empty()),
            });
            let drawn = marks.iter().try_for_each(|mark| draw(&mut surface, mark, self.fonts));
            surface.end_tagged();
            drawn?;
            if let Some(tag) = tag {
                // Tags are kept to the end, and a list that is pushed to would take four times the room.
                self.tags.push(TagGroup::with_children(tag, vec![content.into()]));
            }
        }
        Ok(())
    }

    pub(super) fn set_bookmarks(&mut self, bookmarks: Vec<Bookmark>) {
        let mut outline = Outline::new();
        bookmarks.into_iter().for_each(|bookmark| outline.push_child(bookmark.node()));
        self.document.set_outline(outline);
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, Failure> {
        self.document.set_tag_tree(self.tags);
        self.document.finish().map_err(|error| failure!(Refused, "undrawn-writer", detail = format!("{error:?}")))
    }
}

fn points(millimetres: f64) -> f32 {
    ((millimetres * 72.0 / 25.4 * 100.0).round() / 100.0) as f32
}

fn filled([red, green, blue]: Colour) -> Fill {
    Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }
}

fn draw(surface: &mut Surface<'_>, mark: &Mark, fonts: &Fonts) -> Result<(), Failure> {
    match mark {
        Mark::Start(_) => {}
        Mark::Path { points, pen, fill } => paint(surface, polyline(points, fill.is_some()), pen, *fill),
        Mark::Circle { centre, radius, pen, fill } => paint(surface, circle(*centre, *radius), pen, *fill),
        Mark::Text { text, at, style } => {
            let face = fonts.face(*style);
            let glyph = |(start, c): (usize, char)| {
                let (id, advance) = face.glyph(c)?;
                Ok(KrillaGlyph::new(GlyphId::new(id), advance, 0.0, 0.0, 0.0, start..start + c.len_utf8(), None))
            };
            let glyphs = text.char_indices().map(glyph).collect::<Result<Vec<_>, Failure>>()?;
            let x = at.x - if style.anchor == Anchor::Middle { fonts.width(text, *style) / 2.0 } else { 0.0 };
            surface.set_stroke(None);
            surface.set_fill(Some(filled(style.colour)));
            if style.italic {
                surface.push_transform(&Transform::from_row(
                    1.0,
                    0.0,
                    -SLANT,
                    1.0,
                    SLANT * points(at.y - 0.25 * style.size),
                    0.0,
                ));
            }
            surface.draw_glyphs(
                PdfPoint::from_xy(points(x), points(at.y)),
                &glyphs,
                face.embedded.clone(),
                text,
                points(style.size),
                false,
            );
            if style.italic {
                surface.pop();
            }
        }
    }
    Ok(())
}

fn paint(surface: &mut Surface<'_>, path: Option<Path>, pen: &Pen, fill: Option<Colour>) {
    let array: Vec<f32> = pen.dashes.iter().map(|length| points(length * pen.width)).collect();
    surface.set_fill(fill.map(filled));
    surface.set_stroke(Some(Stroke {
        paint: filled(pen.colour).paint,
        width: points(pen.width),
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: (!array.is_empty()).then_some(StrokeDash { array, offset: 0.0 }),
        ..Stroke::default()
    }));
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn polyline(corners: &[Point], closed: bool) -> Option<Path> {
    let (first, rest) = corners.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(points(first.x), points(first.y));
    rest.iter().for_each(|corner| path.line_to(points(corner.x), points(corner.y)));
    if closed {
        path.close();
    }
    path.finish()
}

fn circle(centre: Point, radius: f64) -> Option<Path> {
    let (x, y) = (|across: f64| points(centre.x + across * radius), |down: f64| points(centre.y + down * radius));
    let mut path = PathBuilder::new();
    path.move_to(x(1.0), y(0.0));
    for (across, down) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        path.cubic_to(
            x(across - HANDLE * down),
            y(down + HANDLE * across),
            x(HANDLE * across - down),
            y(HANDLE * down + across),
            x(-down),
            y(across),
        );
    }
    path.close();
    path.finish()
}
