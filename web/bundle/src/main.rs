//! Puts the engine, the scripts and the styles into one page: `bundle ENGINE.wasm SCRIPT.js PAGE.html`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

/// The page must pass as a mail attachment.
const MAX_BYTES: usize = 5_000_000;

const STYLES: [&str; 2] = [include_str!("../../../src/render/page/board.css"), include_str!("../../page/app.css")];

#[derive(Template)]
#[template(path = "app.html")]
struct Page<'a> {
    styles: &'a [&'a str],
    script: String,
    /// By language, and then by id.
    words: BTreeMap<String, BTreeMap<String, String>>,
    catalogue: Value,
    worker: String,
    /// The engine, in zlib's format and then in base 64.
    engine: String,
    licence: &'a str,
    font_licence: &'a str,
    notices: &'a str,
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [engine, script, target] = &paths[..] else {
        return Err("usage: bundle ENGINE.wasm SCRIPT.js PAGE.html".into());
    };
    let page = page(engine, script)?;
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

fn page(engine: &Path, script: &Path) -> Result<String, Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let catalogue = number_wheel::app::work(r#"{"job": "catalogue"}"#, "", &[], |_, _| {}, || {})?;
    let mut catalogue: Value = serde_json::from_slice(&catalogue)?;
    let page = Page {
        styles: &STYLES,
        script: fs::read_to_string(script)?,
        words: serde_json::from_value(catalogue["words"].take())?,
        catalogue: catalogue["figures"].take(),
        worker: [bound.js(), include_str!("../../page/worker.js")].join("\n"),
        engine: BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), 9)),
        licence: include_str!("../../../LICENSE"),
        font_licence: include_str!("../../../licenses/DejaVu.txt"),
        notices: include_str!("../../../licenses/app-crates.txt"),
    };
    Ok(page.render()?)
}
