//! The embedded fonts, and what they can print.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::failure::{Failure, failure};
use crate::render::fractions;
use crate::render::scene::{Mark, Type, wrapped};

pub(super) struct Face {
    pub(super) embedded: krilla::text::Font,
    characters: skrifa::charmap::Charmap<'static>,
    metrics: skrifa::metrics::GlyphMetrics<'static>,
    em: f32,
}

impl Face {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(bytes).ok()?;
        Some(Self {
            embedded: krilla::text::Font::new(bytes.into(), 0)?,
            characters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into(),
        })
    }

    /// The width of plain text, in units of its size.
    pub(super) fn width(&self, text: &str) -> f64 {
        text.chars().map(|c| self.glyph(c).map_or(1.0, |glyph| f64::from(glyph.1))).sum()
    }

    /// A character's glyph, and its width in units of the size.
    pub(super) fn glyph(&self, c: char) -> Result<(u32, f32), Failure> {
        // The font has Hebrew and Arabic letters, but set from left to right and unjoined they would be wrong.
        let is_right_to_left = matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        if is_right_to_left {
            return Err(unprintable(c));
        }
        let glyph = self.characters.map(c).ok_or_else(|| unprintable(c))?;
        Ok((glyph.to_u32(), self.metrics.advance_width(glyph).unwrap_or(0.0) / self.em))
    }
}

pub(super) struct Fonts([Face; 2]);

impl Fonts {
    pub(super) fn new() -> Result<Self, Failure> {
        let faces = Face::new(dejavu::sans::regular()).zip(Face::new(dejavu::sans::bold()));
        Ok(Self(
            faces
                .ok_or_else(|| failure!(Refused, "undrawn-writer", detail = "the built-in font cannot be read"))?
                .into(),
        ))
    }

    pub(super) fn face(&self, style: Type) -> &Face {
        &self.0[usize::from(style.bold)]
    }

    pub(super) fn width(&self, text: &str, style: Type) -> f64 {
        style.size * fractions::width(text, |plain| self.face(style).width(plain))
    }

    /// The marks with their fractions stacked. Fails if some character cannot be printed.
    pub(super) fn set(&self, marks: Vec<Mark>) -> Result<Vec<Mark>, Failure> {
        let mut set = Vec::new();
        for mark in marks {
            match mark {
                Mark::Text { text, at, style } => {
                    set.extend(fractions::set(&text, at, style, |plain| self.face(style).width(plain)));
                }
                other => set.push(other),
            }
        }
        for mark in &set {
            if let Mark::Text { text, style, .. } = mark {
                text.chars().try_for_each(|c| self.face(*style).glyph(c).map(drop))?;
            }
        }
        Ok(set)
    }

    pub(super) fn wrap(&self, text: &str, style: Type, width: f64) -> Vec<String> {
        wrapped(text, width, |text| self.width(text, style))
    }
}

fn unprintable(c: char) -> Failure {
    failure!(Refused, "undrawn-character", character = c.to_string(), code = format!("{:04X}", u32::from(c)))
}
