//! What the page and the app tell each other before and after each frame.

use crate::{
    app::{
        account::SyncStatus,
        connection::Online,
        dialog::Dialog,
        frame::Frame,
        game::LocalGameId,
        nav::{GameList, Location, Navigate, Offer, Screen},
        notices::{Notice, Notices},
        pacing::STARTING_FRAMES,
        platform,
        probe::Probe,
        screens::links::open_link,
        settings::ActiveSettings,
        store::PollStore,
        theme::Themed,
    },
    i18n,
    link::Address,
    play::Millis,
    store::{
        CachedStore,
        backup::{self, Item},
    },
};
use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::egui::os::OperatingSystem;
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

/// The note that says that the player has been warned of eviction.
const EVICTION_NOTE: &str = "eviction-told";

pub fn plugin(app: &mut App) {
    // egui names the keys of shortcuts after the system.
    app.world().resource::<Frame>().ctx.set_os(OperatingSystem::from_user_agent(&platform::user_agent()));
    app.add_systems(Startup, take_back_results)
        .add_systems(OnEnter(Screen::Home), warn_of_eviction)
        .add_systems(First, read_news.after(PollStore))
        .add_systems(Last, (hand_over_results, report));
}

/// The `News` of `web/host.js`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct News {
    address: Option<String>,
    game: Option<String>,
    overflow_failed: bool,
    hidden_for: Option<Millis>,
    touch: bool,
    scroll: Option<f32>,
}

fn read_news(
    mut frame: ResMut<Frame>,
    store: NonSend<CachedStore>,
    games: Res<GameList>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: Notices,
) {
    let news: News = serde_json::from_str(&take_news()).unwrap_or_default();
    frame.hidden_for = news.hidden_for;
    frame.home_scroll = news.scroll;
    frame.touch |= news.touch;
    if news.overflow_failed {
        notices.warn(backup_notice("store-overflow-failed"));
    }
    let Some(address) = news.address else { return };
    // A reload, Back and Forward return to the very game that was open, even if it has ended or midnight has passed.
    if let Some(id) = news.game
        && let Ok(Address::Play(game) | Address::Daily(game) | Address::Day(game, _) | Address::Shared(game, _)) =
            Address::parse(&address, games.0)
        && (store.find_save(&id).is_some() || store.has_result(&id))
    {
        navigate.write(Navigate::Resume(game, id));
    } else {
        open_link(&address, &games, &mut navigate, &mut notices);
    }
}

fn backup_notice(message: &str) -> Notice {
    Notice::offering(tr!(message), tr!("backup"), Offer::Open(Dialog::Backup))
}

/// Tells a player who has results, once, if the browser will not keep them.
fn warn_of_eviction(mut store: NonSendMut<CachedStore>, games: Res<GameList>, mut notices: Notices) {
    let has_results = games.iter().any(|game| store.summary(game).count() > 0);
    if has_results && platform::may_be_evicted() && store.note(EVICTION_NOTE).is_empty() {
        store.set_note(EVICTION_NOTE, "yes".into());
        notices.warn(backup_notice("store-evictable"));
    }
}

fn report(
    count: Res<FrameCount>,
    probe: Res<Probe>,
    frame: Res<Frame>,
    location: Res<Location>,
    game: Res<LocalGameId>,
    online: Res<Online>,
    sync: Res<SyncStatus>,
    settings: Res<ActiveSettings>,
    requests: Res<Messages<Navigate>>,
    mut written: Local<Option<(Address, String)>>,
) {
    // The text of the address is cached, since encoding a shared game takes time.
    written.take_if(|(address, _)| *address != location.0);
    let (_, address) = written.get_or_insert_with(|| (location.0.clone(), location.0.to_string()));
    let title = match location.0 {
        Address::Home => tr!("app-name"),
        _ => format!("{} · {}", location.title(), tr!("app-name")),
    };
    let report = json!({
        "ready": count.0 >= STARTING_FRAMES,
        "address": requests.is_empty().then_some(address),
        "game": game.0,
        "online": online.room.is_some() || online.kept_room().is_some() || sync.is_pending,
        "title": title,
        "language": i18n::language().tag(),
        "size": settings.sight().interface_size,
        "contrast": settings.sight().high_contrast,
        "background": frame.ctx.colours().background.to_hex(),
    });
    end_frame(&report.to_string(), probe.on.then(|| json!(*probe).to_string()));
}

/// The page gets a copy of the results that the store has refused, since it outlives a crash of the app.
fn hand_over_results(store: NonSend<CachedStore>, mut handed: Local<Option<Vec<String>>>) {
    let unsaved_results = store.unsaved_results();
    let ids = Some(unsaved_results.iter().map(|(result, _)| result.id.clone()).collect());
    if *handed != ids {
        let items: Vec<_> =
            unsaved_results.into_iter().map(|(result, record)| Item::new(result, Some(&record))).collect();
        hold_results((!items.is_empty()).then(|| backup::write(&items)));
        *handed = ids;
    }
}

fn take_back_results(mut store: NonSendMut<CachedStore>, games: Res<GameList>) {
    for item in held_results().and_then(|held| backup::read(held.as_bytes(), games.0).ok()).unwrap_or_default() {
        store.add_result(item.result, item.record.to_string());
    }
}
