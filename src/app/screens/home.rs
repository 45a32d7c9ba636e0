//! The home screen: a card for each game. `web/index.html` lays out the same cards for the time of loading.

use super::today;
use crate::{
    app::{
        art::Art,
        daily::Dailies,
        frame::{Draw, Frame, Pass},
        game::{StartGame, unfinished},
        kit::{self, Button, Cut, Text, icon},
        nav::{GameList, Navigate, Offer, Screen},
        settings::ActiveSettings,
        theme::Themed,
    },
    play::Game,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, UiBuilder, pos2, vec2};

const BETWEEN: f32 = 18.0;
/// The part of a card that is not its picture.
const WORDS: f32 = 166.0;
/// A card with its picture at the side, for narrow windows.
const LOW_CARD: f32 = 172.0;
/// The width that such a card's words want.
const WORDS_BESIDE: f32 = 184.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Screen).run_if(in_state(Screen::Home)));
}

fn show(
    mut frame: ResMut<Frame>,
    games: Res<GameList>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let mut ui = frame.screen_ui("home");
    let room = ui.max_rect().size();
    if kit::is_narrow(&ui) {
        kit::scroll().show(&mut ui, |ui| {
            let dailies = &mut Dailies { games: games.0, player: &settings.player, store: &mut store };
            if let Some(offer) = kit::column_card(ui, |ui| today::list(ui, dailies)) {
                offer.follow(&mut commands);
            }
            for game in games.0 {
                let to_continue = unfinished::to_continue(game, &settings.player, &store);
                kit::column_card(ui, |ui| narrow_card(ui, game, to_continue, &mut commands));
            }
        });
        return;
    }
    // The first card is that of the daily games.
    let cards: Vec<_> = [None].into_iter().chain(games.into_iter().map(Some)).collect();
    let (count, between) = (cards.len(), if room.x < 500.0 { 12.0 } else { BETWEEN });
    let fitting = (((room.x - between) / (250.0 + between)) as usize).clamp(1, 3);
    let rows = count.div_ceil(fitting);
    let columns = count.div_ceil(rows);
    let width = ((room.x - between) / columns as f32 - between).min(400.0);
    let greeting = if room.y > 480.0 && room.x >= 500.0 { 76.0 } else { 0.0 };
    let share = (room.y - greeting) / rows as f32 - between;
    let height = if share < WORDS + 96.0 { LOW_CARD } else { share.min(WORDS + width * 0.58) };
    let whole = greeting + (height + between) * rows as f32;

    let scroll = match frame.home_scroll.take() {
        Some(offset) => kit::scroll().vertical_scroll_offset(offset),
        None => kit::scroll(),
    };
    scroll.show(&mut ui, |ui| {
        let mut page = kit::line(ui, whole.max(room.y - 1.0));
        page.min.y += (page.height() - whole) * 0.38;
        if greeting > 0.0 {
            Text::new(tr!("home-greeting")).size(32.0).bold().centred().put(ui, page.with_max_y(page.top() + 52.0));
        }
        for (row, cards) in cards.chunks(columns).enumerate() {
            let left = page.center().x - ((width + between) * cards.len() as f32 - between) / 2.0;
            for (column, game) in cards.iter().enumerate() {
                let corner = pos2(left, page.top() + greeting)
                    + vec2(column as f32, row as f32) * (vec2(width, height) + vec2(between, between));
                let rect = Rect::from_min_size(corner, vec2(width, height));
                let ui = ui.new_child(UiBuilder::new().id_salt(game));
                match game {
                    Some(game) => {
                        let to_continue = unfinished::to_continue(game, &settings.player, &store);
                        card(&ui, rect, game, to_continue, &mut commands);
                    }
                    None => {
                        let dailies = &mut Dailies { games: games.0, player: &settings.player, store: &mut store };
                        if let Some(offer) = today::card(&ui, rect, height <= LOW_CARD, dailies) {
                            offer.follow(&mut commands);
                        }
                    }
                }
            }
        }
    });
}

/// Play, Continue and the menu's button.
fn buttons(game: &Game, is_unfinished: bool) -> [Button; 3] {
    let button = |message| Button::new(tr!(message)).spoken(format!("{}: {}", tr!(message), game.name()));
    let play = if is_unfinished { button("play") } else { button("play").icon(icon::PLAY).primary() };
    let menu = Button::new(tr!("menu-of", game = game.name())).icon(icon::LIST);
    [play, button("continue").icon(icon::PLAY).primary(), menu]
}

fn narrow_card(ui: &mut Ui, game: &'static Game, to_continue: Option<Offer>, commands: &mut Commands) {
    let picture = kit::line(ui, 72.0);
    ui.painter().rect_filled(picture, 10, ui.colours().wash);
    Art::card(game.id).paint(ui, picture);
    Text::new(game.name()).size(19.0).bold().heading(2).show(ui);
    let [play, resume, menu] = buttons(game, to_continue.is_some());
    if let Some(offer) = to_continue
        && resume.show(ui)
    {
        offer.follow(commands);
    }
    if play.show(ui) {
        commands.trigger(StartGame::AskFirst(game));
    }
    if menu.show(ui) {
        commands.write_message(Navigate::Menu(game));
    }
}

fn card(ui: &Ui, rect: Rect, game: &'static Game, to_continue: Option<Offer>, commands: &mut Commands) {
    let unfinished = to_continue.is_some();
    kit::card(ui, rect);
    let low = rect.height() <= LOW_CARD;
    let mut inside = rect.shrink(if low { 10.0 } else { 12.0 });
    let mut row = inside.cut_bottom(Button::HEIGHT);
    // The picture gives way before the words have to shrink.
    let beside = inside.width() * (1.0 - WORDS_BESIDE / inside.width()).clamp(0.33, 0.42);
    let picture = if low { inside.cut_left(beside) } else { inside.cut_top(rect.height() - WORDS) };
    ui.painter().rect_filled(picture, 10, ui.colours().wash);
    Art::card(game.id).paint(ui, picture);

    let name = game.name();
    let (title, line) = inside.shrink2(vec2(4.0, 0.0)).split_top_bottom_at_y(inside.top() + 32.0);
    Text::new(&name).size(if low { 19.0 } else { 22.0 }).bold().heading(2).put(ui, title);
    let about = Text::new(tr!(format!("{}-about", game.id))).size(15.0).soft();
    let height = about.measure(ui, line.width()).y.min(line.height());
    about.put(ui, line.with_max_y(line.top() + height));

    let (menu_place, [play, resume, menu]) = (row.cut_right(Button::HEIGHT), buttons(game, unfinished));
    // A child who cannot read presses the picture.
    let pictured = kit::taps::filter(ui.interact(picture, ui.id().with("picture"), Sense::CLICK), &name).clicked();
    if let Some(offer) = to_continue
        && (resume.put(ui, row.cut_left(row.width() * 0.56)) || pictured)
    {
        offer.follow(commands);
    }
    if play.put(ui, row) || (pictured && !unfinished) {
        commands.trigger(StartGame::AskFirst(game));
    }
    if menu.put(ui, menu_place) {
        commands.write_message(Navigate::Menu(game));
    }
}
