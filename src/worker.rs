//! The Web Worker's module, which is this program without Bevy. Its other half is `web/worker.js`.

use crate::play::Games;
use std::process::ExitCode;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourServe)]
    fn serve(work: &JsValue);
}

pub fn run(games: Games) -> ExitCode {
    let work = move |name: String, request: String| {
        let handler = games.iter().flat_map(|game| game.jobs).find(|handler| handler.name == name)?;
        (handler.run)(&request)
    };
    serve(&Closure::<dyn Fn(String, String) -> Option<String>>::new(work).into_js_value());
    ExitCode::SUCCESS
}
