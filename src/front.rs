//! Which front end is asking. It is not in `language`, whose items are hidden from the docs.

/// How the person asks, which is what advice must name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Front {
    /// With the command line's flags.
    Flags,
    /// With a form's controls.
    Controls,
}
