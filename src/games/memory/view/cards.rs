//! The cards, as entities. A card's own sprite is its picture or the pattern on its back; the paper under it is pooled.

use super::{MISS_SECONDS, MemoryView, grid::CardGrid, has_turned, speech::CardState};
use crate::{
    app::{
        art::Art,
        frame::{Frame, Timed},
        game::{ActiveGame, GameChanged, Role},
        sprites::{ArtSprite, SpritePool},
        theme::{Colours, Themed, fonts},
    },
    games::memory::{
        faces::Face,
        options::Mode,
        rules::{self, Memory, Picture},
    },
    play::Seat,
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

const FLIP_SECONDS: f32 = 0.2;
/// A flip starts this far in, so that the frame that takes a press shows its effect.
const HEAD_START_SECONDS: f64 = 0.05;
const PAPER: Art = Art::Rounded(13);
/// Light in both themes, since the pictures were drawn for paper.
pub const FACE: Color32 = Color32::from_rgb(0xff, 0xfb, 0xf0);
const INK: Color32 = Color32::from_rgb(0x28, 0x24, 0x1d);

#[derive(Clone, Copy)]
enum Layer {
    Edge,
    Paper,
    Rim,
    Picture,
    Badge,
    Tick,
    Cursor,
}

#[derive(Component)]
#[require(ArtSprite)]
pub struct Card {
    pub index: rules::Card,
    pub is_face_up: bool,
    /// What it showed when it was last face up. Online, the game no longer knows that while the card turns back.
    picture: Picture,
}

/// The card began to turn over at this time.
#[derive(Component)]
pub struct Flip {
    since: f64,
}

pub fn follow_game(
    active: Res<ActiveGame<Memory>>,
    role: Res<Role>,
    mut view: ResMut<MemoryView>,
    frame: Res<Frame>,
    mut changes: MessageReader<GameChanged<Memory>>,
    mut cards: Query<(Entity, &mut Card)>,
    mut commands: Commands,
) {
    let (game, now) = (active.game(), frame.ctx.time());
    if changes.read().filter(|change| has_turned(change)).count() > 0 {
        view.turned_at = now;
    }
    let mut turned: Vec<_> = game.first().map(|(card, _)| card).into_iter().collect();
    let keeps_miss = game.setup().mode == Mode::Relaxed || *role == Role::Spectator;
    if let Some(miss) = game.miss()
        && (keeps_miss || !frame.ctx.has_come(view.turned_at + MISS_SECONDS))
    {
        turned.extend(miss);
    }
    let is_over = game.outcome(0).is_some();
    let is_face_up = |card| is_over || game.owner(card).is_some() || turned.contains(&card);

    if cards.is_empty() {
        for (index, &picture) in game.setup().cards.iter().enumerate() {
            commands.spawn(Card { index, is_face_up: is_face_up(index), picture });
        }
    }
    for (entity, mut card) in &mut cards {
        if card.is_face_up != is_face_up(card.index) {
            card.is_face_up = !card.is_face_up;
            if card.is_face_up {
                card.picture = game.setup().cards[card.index];
            }
            commands.entity(entity).insert(Flip { since: now - HEAD_START_SECONDS });
        }
    }
}

pub fn place(
    active: Res<ActiveGame<Memory>>,
    role: Res<Role>,
    view: Res<MemoryView>,
    frame: Res<Frame>,
    mut cards: Query<(&Card, Option<&Flip>, &mut ArtSprite)>,
    mut sprites: ResMut<SpritePool>,
) {
    let (ui, game) = (&frame.screen_ui("memory-cards"), active.game());
    let (grid, colours) = (CardGrid::new(ui, game), ui.colours());
    let pointed = if *role == Role::Spectator { None } else { ui.pointer_hover_pos().and_then(|at| grid.card_at(at)) };
    let (mut cards, inside): (Vec<_>, _) = (cards.iter_mut().collect(), &grid.geometry.clipped(ui));
    cards.sort_by_key(|(card, ..)| card.index);
    if !active.is_paused() && cards.len() == game.setup().cards.len() {
        grid.geometry.show(ui, &mut sprites, tr!("memory-cards"), view.cursor.map(|card| grid.spot(card)), |spot| {
            let Card { index, is_face_up, picture } = *cards[grid.card(spot)].0;
            let shown = is_face_up.then(|| (picture, Face::of_card(game.setup(), index, picture)));
            CardState { card: index, shown, is_found: game.owner(index).is_some() }
        });
    }
    for (card, flip, mut sprite) in cards {
        if active.is_paused() {
            *sprite = ArtSprite::default();
            continue;
        }
        let (spot, progress) = (grid.spot(card.index), flip.map_or(1.0, |flip| ui.progress(flip.since, FLIP_SECONDS)));
        // A card is held down under a finger, and online until the server has said what is on it.
        let is_held = view.touched == Some(card.index) && !card.is_face_up
            || active.unanswered().any(|action| *action == rules::Action::Turn(card.index));
        let rect = grid.geometry.cell(spot).shrink(grid.geometry.pitch * if is_held { 0.12 } else { 0.045 });
        let mut painter = CardPainter { sprites: &mut sprites, colours, rect, progress };
        // The side that a card turns to shows from halfway through the flip.
        *sprite = if card.is_face_up == (progress >= 0.5) {
            painter.face(inside, &Face::of_card(game.setup(), card.index, card.picture), game.owner(card.index))
        } else {
            painter.back(is_held || pointed == Some(card.index))
        };
        if view.cursor == Some(card.index) && game.outcome(0).is_none() {
            sprites
                .put(Layer::Cursor as u8, Art::Outline { round: 16, width: 4 }, grid.geometry.cell(spot))
                .tint(colours.text);
        }
    }
}

/// The colour of a seat's score and of the pairs that it has found.
pub fn seat_colour(colours: Colours, seat: Seat) -> Color32 {
    if seat == 0 { colours.accent } else { colours.series[4] }
}

/// Writes a card's words on its paper, as large as they fit.
pub fn write(ui: &Ui, rect: egui::Rect, words: String) {
    let size = (rect.height() * 0.42).min(rect.width() * 1.45 / words.chars().count() as f32).floor().max(1.0);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, words, fonts::text(size, true), INK);
}

/// Draws one card's paper, and returns the sprite that goes on it.
struct CardPainter<'a> {
    sprites: &'a mut SpritePool,
    colours: Colours,
    rect: egui::Rect,
    /// Of its flip, from 0 to 1.
    progress: f32,
}

impl CardPainter<'_> {
    fn face(&mut self, ui: &Ui, face: &Face, owner: Option<Seat>) -> ArtSprite {
        let (rect, colours) = (self.rect, self.colours);
        let (rim, width) = match owner {
            Some(seat) => (seat_colour(colours, seat), 5),
            None => (colours.soft, 1),
        };
        self.put(Layer::Paper, PAPER, rect, FACE);
        self.put(Layer::Rim, Art::Outline { round: 13, width }, rect, rim);
        if self.progress >= 1.0
            && let Some(seat) = owner
        {
            // A round badge for the first seat and a square one for the second, as beside their names.
            let badge =
                egui::Rect::from_center_size(rect.right_top() + vec2(-0.09, 0.09) * rect.width(), rect.size() * 0.22);
            self.put(Layer::Badge, Art::Rounded([50, 18][usize::from(seat)]), badge, rim);
            self.put(Layer::Tick, Art::named("memory/tick"), badge, colours.on_accent);
        }
        if let Some(art) = face.art() {
            return self.centred(Art::named(&art), 0.68, Color32::WHITE);
        }
        // Text cannot be narrowed, so it shows only while the card is nearly flat.
        if self.stretch().x > 0.8 {
            write(ui, rect, face.name());
        }
        ArtSprite::default()
    }

    fn back(&mut self, is_pointed_at: bool) -> ArtSprite {
        let Colours { tile, line, high_contrast, .. } = self.colours;
        let edge = if high_contrast { line } else { tile.lerp_to_gamma(Color32::BLACK, 0.25) };
        let glow = if is_pointed_at { 0.16 } else { 0.0 };
        self.put(Layer::Edge, PAPER, self.rect, edge);
        self.put(Layer::Paper, PAPER, self.top(), tile.lerp_to_gamma(Color32::WHITE, glow));
        self.centred(Art::named("memory/back"), 0.9, tile.lerp_to_gamma(Color32::WHITE, 0.7))
    }

    /// The card less its lower edge.
    fn top(&self) -> egui::Rect {
        self.rect.with_max_y(self.rect.bottom() - self.rect.height() * 0.035)
    }

    /// A card narrows to nothing halfway through its flip.
    fn stretch(&self) -> egui::Vec2 {
        vec2((2.0 * self.progress - 1.0).abs(), 1.0)
    }

    fn put(&mut self, layer: Layer, art: Art, rect: egui::Rect, tint: Color32) {
        let stretch = self.stretch();
        self.sprites.put(layer as u8, art, rect).tint(tint).stretch(stretch);
    }

    fn centred(&self, art: Art, share: f32, tint: Color32) -> ArtSprite {
        let rect = egui::Rect::from_center_size(self.top().center(), egui::Vec2::splat(self.top().height() * share));
        ArtSprite { tint, scale: self.stretch(), ..ArtSprite::new(Layer::Picture as u8, art, rect) }
    }
}
