//! The games that have been played on the server, a page at a time, or the player's own if the server keeps them private.

use super::describe;
use crate::{
    app::{
        art::Art,
        connection::{Online, hello},
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, Text, icon},
        platform::{Socket, SocketEvent},
        semantics,
        settings::ActiveSettings,
        theme::Themed,
    },
    i18n,
    link::Site,
    play::{Game, GameResult, Outcome, Person},
    protocol::{Cause, Fault, Finished, Page, Purpose, Query, Reply},
    store::{CachedStore, ResultsReader, TaskHandle},
};
use bevy::prelude::{App, IntoScheduleConfigs, Local, NonSendMut, Res};
use bevy_egui::egui::{Ui, vec2};

const PAGE: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

struct Pager {
    site: Site,
    /// Where each page up to the present one begins.
    page_starts: Vec<Option<String>>,
    socket: Socket,
    /// Reads the player's own, once the server has refused.
    own: Option<TaskHandle<Page>>,
    page: Option<Result<Page, String>>,
}

impl Pager {
    fn request(site: Site, game: &Game, page_starts: Vec<Option<String>>) -> Self {
        let query =
            Query { game: Some(game.id.into()), before: page_starts.last().cloned().flatten(), limit: Some(PAGE) };
        Self {
            socket: Socket::open(&site.socket_url(), hello(Purpose::Results(query))),
            site,
            page_starts,
            own: None,
            page: None,
        }
    }

    fn poll(&mut self, game: &'static Game, player: &Person, store: &mut CachedStore) -> Option<Result<Page, String>> {
        if let Some(own) = &mut self.own {
            return own.take().map(Ok);
        }
        match self.socket.poll()?.0 {
            SocketEvent::Closed => Some(Err(tr!("online-unreachable", site = self.site.as_str()))),
            SocketEvent::Text(text) => Some(match serde_json::from_str::<Reply>(&text) {
                Ok(Reply::Results(page)) => Ok(page),
                Ok(Reply::Fault { fault: Fault::Private, .. }) => {
                    let (player, before) = (player.clone(), self.page_starts.last().cloned().flatten());
                    let own = store.spawn_task(move |reader| own_page(reader, game, &player, before));
                    return self.own.insert(own).take().map(Ok);
                }
                Ok(Reply::Fault { fault, .. }) => Err(describe(fault)),
                _ => Err(describe(Fault::TooOld)),
            }),
        }
    }
}

fn own_page(reader: &mut ResultsReader, game: &Game, player: &Person, before: Option<String>) -> Page {
    let mut own = Vec::new();
    reader.each_result(&[game.id], |result| {
        if result.is_online() && result.players.first() == Some(player) {
            own.extend(as_finished(result));
        }
    });
    own.truncate(own.iter().position(|result| Some(&result.id) == before.as_ref()).unwrap_or(own.len()));
    let mut results = own.split_off(own.len().saturating_sub(PAGE as usize));
    results.reverse();
    Page { next: results.last().filter(|_| !own.is_empty()).map(|oldest| oldest.id.clone()), results }
}

fn as_finished(GameResult { id, game, finished, players, millis, score, .. }: GameResult) -> Option<Finished> {
    Some(Finished {
        id,
        game,
        players: <[Person; 2]>::try_from(players).ok()?.map(|person| person.name),
        outcomes: score.outcomes.try_into().ok()?,
        cause: Cause::Played,
        started: finished.saturating_sub_unsigned(millis),
        finished,
        millis,
        details: score.details,
        record: serde_json::Value::Null,
    })
}

fn show(
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    online: Res<Online>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut open: Local<Option<Pager>>,
) {
    let Dialog::OnlineResults(game) = *dialogs.current() else {
        *open = None;
        return;
    };
    let site = online.room.as_ref().map_or_else(|| settings.server(), |room| room.seat.site.clone());
    let pager = open.get_or_insert_with(|| Pager::request(site, game, vec![None]));
    if pager.page.is_none() {
        pager.page = pager.poll(game, &settings.player, &mut store);
    }
    if kit::dialog(&frame.ctx, &tr!("online-results"), |ui| content(ui, pager, game)) {
        dialogs.close();
    }
}

fn content(ui: &mut Ui, pager: &mut Pager, game: &Game) {
    let page = match &pager.page {
        Some(Ok(page)) if !page.results.is_empty() => page,
        other => {
            let rect = kit::line(ui, 130.0).shrink(20.0);
            Art::named("app/friends").paint(ui, rect);
            let words = match other {
                None => tr!("online-connecting"),
                Some(Err(fault)) => fault.clone(),
                Some(Ok(_)) if pager.own.is_some() => tr!("online-no-own-results"),
                Some(Ok(_)) => tr!("online-no-results"),
            };
            Text::new(words).soft().centred().show(ui);
            return ui.add_space(14.0);
        }
    };
    page.results.iter().for_each(|result| row(ui, result));
    if page.next.is_some() || pager.page_starts.len() > 1 {
        let ([newer, older], mut page_starts) = (kit::parts(ui, Button::HEIGHT), pager.page_starts.clone());
        if Button::new(tr!("online-newer")).icon(icon::CARET_LEFT).enabled(page_starts.len() > 1).put(ui, newer) {
            page_starts.pop();
        }
        if Button::new(tr!("online-older")).icon(icon::CARET_RIGHT).enabled(page.next.is_some()).put(ui, older) {
            page_starts.push(page.next.clone());
        }
        if page_starts != pager.page_starts {
            *pager = Pager::request(pager.site.clone(), game, page_starts);
        }
    }
}

fn row(ui: &mut Ui, result: &Finished) {
    let points = result.points();
    let how = match result.cause {
        Cause::Played => i18n::clock(result.millis),
        Cause::Resigned => tr!("online-by-resigning"),
        Cause::Abandoned => tr!("online-by-abandoning"),
    };
    let when = format!("{} · {how}", i18n::date(result.finished));
    let summary = format!("{} {} : {} {}", result.players[0], points[0], points[1], result.players[1]);
    if kit::is_narrow(ui) {
        Text::new(summary).bold().centred().show(ui);
        Text::new(when).size(13.0).soft().centred().show(ui);
        return;
    }
    let rect = kit::line(ui, 54.0);
    ui.add_space(-4.0);
    semantics::label(ui, rect, format!("{summary}, {when}"));
    ui.painter().rect_filled(rect, 12, ui.colours().raised);
    let (mut top, bottom) = rect.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_fraction(0.58);
    let side = top.width() / 2.0 - 34.0;
    let [first, second] = [0, 1].map(|seat| {
        let name = Text::new(&result.players[seat]).elide();
        if result.outcomes[seat] == Outcome::Won { name.bold() } else { name }
    });
    first.right().put(ui, top.cut_left(side));
    second.put(ui, top.cut_right(side));
    Text::new(points.join(" : ")).bold().ink(ui.colours().accent).centred().put(ui, top);
    Text::new(when).size(13.0).soft().centred().put(ui, bottom);
}
