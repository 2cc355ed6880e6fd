//! The copies of a student's files that are built: as handed in, and with hooks.

use super::Program;
use super::hooks::{Edit, hooks, look_for, mend_main};
use super::scan::{CONSTANTS, TopLevel};
use super::source::included;

/// Visual Studio's projects include these, and `habits.h` has what students take from them.
const DONE_WITHOUT: [&str; 8] =
    ["pch.h", "stdafx.h", "targetver.h", "sdkddkver.h", "winsdkver.h", "conio.h", "windows.h", "tchar.h"];

/// Each file's name and text. Those whose names end in `.cpp` are to be compiled.
pub(super) type Copies = Vec<(String, String)>;

impl Program {
    /// Each file's text under a name of ours, with these changes.
    pub(super) fn rewritten(&self, change: impl Fn(usize, &TopLevel<'_>, Vec<Edit>) -> String) -> Copies {
        let units = self.units();
        let name = |nth: usize| format!("{nth}.{}", if units.contains(&nth) { "cpp" } else { "h" });
        let added: String = self.added_headers.iter().map(|header| format!("#include <{header}>\n")).collect();
        let mut files = Vec::new();
        for (nth, file) in self.files.iter().enumerate() {
            let outline = file.outline();
            let mut edits = Vec::new();
            for directive in &outline.directives {
                let Some(wanted) = included(directive) else { continue };
                if let Some(own) = self.own_file(nth, &wanted) {
                    edits.push((directive.span(), format!("#include \"{}\"", name(own))));
                } else if DONE_WITHOUT.contains(&wanted.as_str()) {
                    edits.push((directive.span(), String::new()));
                }
            }
            files.push((name(nth), format!("{added}#line 1 \"{}\"\n{}\n", file.label(), change(nth, &outline, edits))));
        }
        files
    }

    /// As handed in, but for Visual Studio's habits.
    pub(super) fn plain(&self) -> Copies {
        self.rewritten(|nth, outline, includes| {
            edited(&self.files[nth].written, [includes, mend_main(outline)].concat())
        })
    }

    /// The text that the hooks go into, which lacks what the preprocessor leaves out.
    pub(super) fn unhooked(&self) -> Copies {
        self.rewritten(|nth, outline, includes| edited(&self.files[nth].text, [includes, mend_main(outline)].concat()))
    }

    pub(super) fn hooked(&self) -> Copies {
        let found: Vec<&str> =
            self.files.iter().flat_map(|file| file.outline().constants).map(|(name, _)| name).collect();
        let unfound = CONSTANTS.iter().filter(|(name, _)| !found.contains(name));
        let questions: String = unfound.map(|(name, _)| look_for(name)).collect();
        let units = self.units();
        self.rewritten(|nth, outline, includes| {
            let edits = [includes, mend_main(outline), hooks(outline, |name| self.role_of(name))].concat();
            edited(&self.files[nth].text, edits) + if units.contains(&nth) { &questions } else { "" }
        })
    }
}

pub(super) fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let mut result = String::new();
    let mut done = 0;
    for (span, new) in edits {
        result += &text[done..span.start];
        result += &new;
        done = span.end;
    }
    result + &text[done..]
}
