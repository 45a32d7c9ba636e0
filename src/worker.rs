//! The Web Worker's module, which is this program without Bevy. Its other half is `web/worker.js`.

use std::process::ExitCode;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourServe)]
    fn serve(work: &JsValue);
}

pub fn run() -> ExitCode {
    let work = |name: String, request: String| crate::games::serve(&name, &request);
    serve(&Closure::<dyn Fn(String, String) -> Option<String>>::new(work).into_js_value());
    ExitCode::SUCCESS
}
