//! The app's worker's way into the library. `src/app/` has the jobs.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
    fn pulse();
}

#[wasm_bindgen]
pub fn work(job: &str, language: &str, attached: &[u8]) -> Result<Vec<u8>, String> {
    number_wheel::app::work(job, language, attached, |done, total| report_progress(done as f64, total as f64), pulse)
}
