//! The games that have been played on the server, a page at a time.

use super::{describe, visit::hello};
use crate::{
    app::{
        Shell,
        art::Art,
        frame::{Draw, Step},
        kit::{self, Button, Cut, Text, icon},
        nav::Dialog,
        platform::{Heard, Socket},
        theme::Themed,
    },
    i18n,
    link::Site,
    play::{Game, Outcome},
    protocol::{Cause, Fault, Finished, Page, Purpose, Query, Reply},
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};
use bevy_egui::egui::{Ui, vec2};

const PAGE: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Step::Dialogs));
}

struct Sheet {
    site: Site,
    /// Where each page up to the present one begins.
    trail: Vec<Option<String>>,
    socket: Socket,
    page: Option<Result<Page, String>>,
}

impl Sheet {
    fn ask(site: Site, game: &Game, trail: Vec<Option<String>>) -> Self {
        let query = Query { game: Some(game.id.into()), before: trail.last().cloned().flatten(), limit: Some(PAGE) };
        Self { socket: Socket::open(&site.socket(), hello(Purpose::Results(query))), site, trail, page: None }
    }

    fn listen(&mut self) -> Option<Result<Page, String>> {
        match self.socket.poll()?.0 {
            Heard::Closed => Some(Err(tr!("online-unreachable", site = self.site.as_str()))),
            Heard::Text(text) => Some(match serde_json::from_str(&text) {
                Ok(Reply::Results(page)) => Ok(page),
                Ok(Reply::Fault { fault, .. }) => Err(describe(fault)),
                _ => Err(describe(Fault::TooOld)),
            }),
        }
    }
}

fn show(mut shell: Shell, mut open: Local<Option<Sheet>>) {
    let Some(Dialog::OnlineResults(game)) = shell.nav.dialog else {
        *open = None;
        return;
    };
    let site = shell.online.visit.as_ref().map_or_else(|| shell.site(), |visit| visit.ticket.site.clone());
    let sheet = open.get_or_insert_with(|| Sheet::ask(site, game, vec![None]));
    sheet.page = sheet.page.take().or_else(|| sheet.listen());
    if kit::dialog(&shell.frame.ctx, &tr!("online-results"), |ui| content(ui, sheet, game)) {
        shell.nav.dialog = None;
    }
}

fn content(ui: &mut Ui, sheet: &mut Sheet, game: &Game) {
    let page = match &sheet.page {
        Some(Ok(page)) if !page.results.is_empty() => page,
        other => {
            let rect = kit::line(ui, 130.0).shrink(20.0);
            Art::named("app/friends").paint(ui, rect);
            let words =
                other.as_ref().map(|page| page.as_ref().map_or_else(String::clone, |_| tr!("online-no-results")));
            Text::new(words.unwrap_or_else(|| tr!("online-connecting"))).soft().centred().show(ui);
            return ui.add_space(14.0);
        }
    };
    page.results.iter().for_each(|result| row(ui, result));
    if page.next.is_some() || sheet.trail.len() > 1 {
        let ([newer, older], mut trail) = (kit::line(ui, Button::HEIGHT).columns(), sheet.trail.clone());
        if Button::new(tr!("online-newer")).icon(icon::CARET_LEFT).enabled(trail.len() > 1).put(ui, newer) {
            trail.pop();
        }
        if Button::new(tr!("online-older")).icon(icon::CARET_RIGHT).enabled(page.next.is_some()).put(ui, older) {
            trail.push(page.next.clone());
        }
        if trail != sheet.trail {
            *sheet = Sheet::ask(sheet.site.clone(), game, trail);
        }
    }
}

fn row(ui: &mut Ui, result: &Finished) {
    let rect = kit::line(ui, 54.0);
    ui.add_space(-4.0);
    ui.painter().rect_filled(rect, 12, ui.colours().raised);
    let (mut top, bottom) = rect.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_fraction(0.58);
    let (side, points) = (top.width() / 2.0 - 34.0, result.outcomes.map(|outcome| ["1", "½", "0"][outcome as usize]));
    let [first, second] = [0, 1].map(|seat| {
        let name = Text::new(&result.players[seat]).elide();
        if result.outcomes[seat] == Outcome::Won { name.bold() } else { name }
    });
    first.right().put(ui, top.cut_left(side));
    second.put(ui, top.cut_right(side));
    Text::new(points.join(" : ")).bold().ink(ui.colours().accent).centred().put(ui, top);
    let how = match result.cause {
        Cause::Played => i18n::clock(result.millis),
        Cause::Resigned => tr!("online-by-resigning"),
        Cause::Abandoned => tr!("online-by-abandoning"),
    };
    Text::new(format!("{} · {how}", i18n::date(result.finished))).size(13.0).soft().centred().put(ui, bottom);
}
