//! Puts the engine, the scripts and the styles into one page: `bundle ENGINE.wasm PAGE.html`.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use wasm_bindgen_cli_support::Bindgen;

/// The page must pass as a mail attachment.
const MAX_BYTES: usize = 3_000_000;

const STYLES: [&str; 2] = [include_str!("../../../src/render/page/board.css"), include_str!("../../page/app.css")];
/// Plain scripts, each after those that it uses. The first six are the play page's.
const SCRIPTS: [&str; 16] = [
    include_str!("../../../src/render/page/numbers.js"),
    include_str!("../../../src/render/page/game.js"),
    include_str!("../../../src/render/page/elements.js"),
    include_str!("../../../src/render/page/board.js"),
    include_str!("../../../src/render/page/pad.js"),
    include_str!("../../../src/render/page/message.js"),
    include_str!("../../page/engine.js"),
    include_str!("../../page/desk.js"),
    include_str!("../../page/address.js"),
    include_str!("../../page/files.js"),
    include_str!("../../page/picker.js"),
    include_str!("../../page/handout.js"),
    include_str!("../../page/solver.js"),
    include_str!("../../page/editor.js"),
    include_str!("../../page/course.js"),
    include_str!("../../page/main.js"),
];

#[derive(Template)]
#[template(path = "app.html")]
struct Page<'a> {
    styles: &'a [&'a str],
    scripts: &'a [&'a str],
    worker: String,
    /// The engine, in zlib's format and then in base 85.
    engine: String,
    licence: &'a str,
    font_licence: &'a str,
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [engine, target] = &paths[..] else { return Err("usage: bundle ENGINE.wasm PAGE.html".into()) };
    let page = page(engine)?;
    if page.len() > MAX_BYTES {
        return Err(format!("the page has {} bytes, which is past the limit of {MAX_BYTES}", page.len()).into());
    }
    let unfinished = target.with_extension("part");
    fs::create_dir_all(target.parent().unwrap_or(Path::new(".")))?;
    fs::write(&unfinished, &page)?;
    fs::rename(unfinished, target)?;
    println!("Wrote {}: {} bytes.", target.display(), page.len());
    Ok(())
}

fn page(engine: &Path) -> Result<String, Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let page = Page {
        styles: &STYLES,
        scripts: &SCRIPTS,
        worker: [bound.js(), include_str!("../../page/worker.js")].join("\n"),
        engine: base_85(&miniz_oxide::deflate::compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), 9)),
        licence: include_str!("../../../LICENSE"),
        font_licence: include_str!("../../../licenses/DejaVu.txt"),
    };
    Ok(page.render()?)
}

/// Base 64 would leave the page no room. `engine.js` reads this: the count of bytes and a space, and then five digits
/// for each four bytes, the highest first. The digits run from `'` to `|` without `<`, so no tag can form.
fn base_85(bytes: &[u8]) -> String {
    let digits: Vec<char> = ('\''..='|').filter(|&digit| digit != '<').collect();
    let mut text = format!("{} ", bytes.len());
    for chunk in bytes.chunks(4) {
        let word = u32::from_be_bytes(std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0)));
        text.extend((0..5).rev().map(|place| digits[(word / 85_u32.pow(place) % 85) as usize]));
    }
    text
}
