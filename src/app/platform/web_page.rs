//! What the page and the app tell each other before and after each frame.

use crate::{
    app::{Shell, pacing::STARTING_FRAMES, probe::Probe, theme::Themed},
    i18n,
    link::Address,
    play::Millis,
    store::backup::{self, Item},
};
use bevy::{diagnostic::FrameCount, prelude::*};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news() -> String;
    #[wasm_bindgen(js_name = endFrame)]
    fn end_frame(report: &str, probe: Option<String>);
    #[wasm_bindgen(js_name = holdResults)]
    fn hold_results(backup: Option<String>);
    #[wasm_bindgen(js_name = heldResults)]
    fn held_results() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, take_back_results).add_systems(First, hear).add_systems(Last, (hand_over_results, report));
}

/// The `News` of `web/host.js`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct News {
    address: Option<String>,
    hidden_for: Option<Millis>,
    stored: bool,
    touch: bool,
    scroll: Option<f32>,
}

fn hear(mut shell: Shell) {
    let news: News = serde_json::from_str(&take_news()).unwrap_or_default();
    (shell.frame.hidden_for, shell.frame.home_scroll) = (news.hidden_for, news.scroll);
    shell.frame.touch |= news.touch;
    if news.stored {
        shell.library.refresh();
    }
    if let Some(address) = news.address {
        shell.open_link(&address);
    }
}

fn report(count: Res<FrameCount>, probe: Res<Probe>, shell: Shell, mut written: Local<Option<(Address, String)>>) {
    // A shared game is packed and scrambled to be written.
    written.take_if(|(address, _)| *address != shell.nav.here);
    let (_, address) = written.get_or_insert_with(|| (shell.nav.here.clone(), shell.nav.here.to_string()));
    let title = match shell.nav.here {
        Address::Home => tr!("app-name"),
        Address::Room(_) => format!("{} · {}", tr!("online-friend"), tr!("app-name")),
        Address::Play(game)
        | Address::Menu(game)
        | Address::Daily(game)
        | Address::Extra(game, _)
        | Address::Shared(game, _) => {
            format!("{} · {}", game.name(), tr!("app-name"))
        }
    };
    let report = json!({
        "ready": count.0 >= STARTING_FRAMES,
        "address": shell.nav.request.is_none().then_some(address),
        "title": title,
        "language": i18n::language().tag(),
        "background": shell.frame.ctx.colours().background.to_hex(),
    });
    end_frame(&report.to_string(), probe.on.then(|| json!(*probe).to_string()));
}

/// The page gets a copy of the results that the store has refused, since it outlives a crash of the app.
fn hand_over_results(shell: Shell, mut handed: Local<Option<Vec<String>>>) {
    let unstored = shell.library.unstored();
    let ids = Some(unstored.iter().map(|(result, _)| result.id.clone()).collect());
    if *handed != ids {
        let items: Vec<_> = unstored.into_iter().map(|(result, record)| Item::new(result, Some(&record))).collect();
        hold_results((!items.is_empty()).then(|| backup::write(&items)));
        *handed = ids;
    }
}

fn take_back_results(mut shell: Shell) {
    for item in held_results().and_then(|held| backup::read(held.as_bytes()).ok()).unwrap_or_default() {
        shell.library.add_result(item.result, item.record.to_string());
    }
}
