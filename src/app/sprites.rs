//! Boards and pieces as sprites, above the background and below all of egui.
//!
//! A piece is an entity with an [`ArtSprite`]. What has no state of its own, such as a board's squares,
//! is put in the [`SpritePool`] in each frame.

use super::{
    art::{Art, Cache, snap},
    frame::{Draw, Frame, Pass},
    nav::Leaving,
};
use bevy::{asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{self, Align2, Color32, emath::GuiRounding};

/// How many sprites are spawned at the start, since spawning those of the largest minefield takes too long for a frame.
const POOL_SIZE: usize = 2200;

pub(super) fn plugin(app: &mut App) {
    let spawn_pool = |mut commands: Commands| {
        commands.spawn_batch((0..POOL_SIZE).map(|_| (Pooled, ArtSprite::default())));
    };
    app.init_resource::<SpritePool>()
        .add_systems(Startup, spawn_pool)
        .add_observer(|_: On<Leaving>, mut commands: Commands| commands.queue(despawn_pieces))
        .add_systems(Pass, (fill_pool, ApplyDeferred, update_sprites).chain().in_set(Draw::Finish));
}

/// Art in a rectangle of egui's points. The entity's `Sprite` and `Transform` follow it. The default is hidden.
#[derive(Component, Clone, Debug)]
#[require(Sprite, Visibility::Hidden, NoFrustumCulling)]
pub struct ArtSprite {
    pub layer: u8,
    pub art: Art,
    pub rect: egui::Rect,
    pub tint: Color32,
    pub scale: egui::Vec2,
}

impl Default for ArtSprite {
    fn default() -> Self {
        Self::new(0, Art::Solid, egui::Rect::NOTHING)
    }
}

impl ArtSprite {
    pub fn new(layer: u8, art: Art, rect: egui::Rect) -> Self {
        Self { layer, art, rect, tint: Color32::WHITE, scale: egui::Vec2::ONE }
    }

    pub fn tint(&mut self, tint: Color32) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Grows or shrinks it about its centre without drawing the art anew, for animation.
    pub fn scale(&mut self, scale: f32) -> &mut Self {
        self.stretch(egui::Vec2::splat(scale))
    }

    /// Like [`Self::scale`], for each direction. A negative width mirrors it.
    pub fn stretch(&mut self, scale: egui::Vec2) -> &mut Self {
        self.scale = self.scale * scale;
        self
    }
}

/// Marks the sprites that the [`SpritePool`] reuses.
#[derive(Component)]
struct Pooled;

/// Despawns every sprite that is not the pool's. It runs when the player leaves a screen, or an online round ends.
pub(super) fn despawn_pieces(world: &mut World) {
    let pieces: Vec<_> = world.query_filtered::<Entity, (With<ArtSprite>, Without<Pooled>)>().iter(world).collect();
    for piece in pieces {
        world.despawn(piece);
    }
}

/// The pooled sprites of this frame.
#[derive(Resource, Default)]
pub struct SpritePool {
    wanted: Vec<ArtSprite>,
    clip: Option<egui::Rect>,
}

impl SpritePool {
    /// Cuts off all sprites outside `rect`, for this frame.
    pub fn clip(&mut self, rect: egui::Rect) {
        self.clip = Some(rect);
    }

    /// Shows `art` in `rect` for this frame, above lower layers.
    pub fn put(&mut self, layer: u8, art: Art, rect: egui::Rect) -> &mut ArtSprite {
        self.wanted.push_mut(ArtSprite::new(layer, art, rect))
    }

    /// A large rounded rectangle of a solid colour, pieced together so that it needs no large picture.
    pub fn panel(&mut self, layer: u8, rect: egui::Rect, radius: f32, colour: Color32, density: f32) {
        let (rect, radius) = (rect.round_to_pixels(density), radius.round_to_pixels(density));
        for margin in [egui::vec2(radius, 0.0), egui::vec2(0.0, radius)] {
            self.put(layer, Art::Solid, rect.shrink2(margin)).tint(colour);
        }
        for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
            let centre = corner.pos_in_rect(&rect.shrink(radius));
            self.put(layer, Art::DISC, egui::Rect::from_pos(centre).expand(radius)).tint(colour);
        }
    }
}

fn fill_pool(mut pool: ResMut<SpritePool>, mut sprites: Query<&mut ArtSprite, With<Pooled>>, mut commands: Commands) {
    let mut wanted = pool.wanted.drain(..);
    for mut sprite in &mut sprites {
        *sprite = wanted.next().unwrap_or_default();
    }
    for sprite in wanted {
        commands.spawn((Pooled, sprite));
    }
}

/// By art and size in pixels.
type Pictures = Cache<(Art, [u16; 2]), Handle<Image>>;

fn update_sprites(
    mut pool: ResMut<SpritePool>,
    mut sprites: Query<(&ArtSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
    mut cache: Local<Pictures>,
    frame: Res<Frame>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let density = frame.ctx.pixels_per_point();
    let clip = pool.clip.take().map_or(egui::Rect::EVERYTHING, |clip| snap(clip, density).0);
    for (wanted, mut sprite, mut transform, mut visibility) in &mut sprites {
        let Some(Placement { whole, shown, size }) = Placement::of(wanted, density, clip) else {
            if visibility.set_if_neq(Visibility::Hidden) {
                sprite.image = Handle::default();
            }
            continue;
        };
        let image = cache.get((wanted.art, size), || images.add(image(wanted.art, size)));
        // Sprites that share a picture share a depth, and so are drawn in one batch.
        let depth = f32::from(wanted.layer) + (egui::Id::new(image.id()).value() % 4096) as f32 / 4096.0;
        let rect = shown / window.scale_factor();
        let texel = |at: egui::Pos2| {
            let share = (at - whole.min) / whole.size();
            Vec2::new(share.x * f32::from(size[0]), share.y * f32::from(size[1]))
        };
        let place =
            Transform::from_xyz(rect.center().x - window.width() / 2.0, window.height() / 2.0 - rect.center().y, depth);
        let [red, green, blue, alpha] = wanted.tint.to_srgba_unmultiplied();
        *sprite = Sprite {
            image,
            color: Color::srgba_u8(red, green, blue, alpha),
            custom_size: Some(Vec2::new(rect.width(), rect.height())),
            rect: (shown != whole).then(|| Rect::from_corners(texel(shown.min), texel(shown.max))),
            flip_x: wanted.scale.x < 0.0,
            ..default()
        };
        transform.set_if_neq(place);
        visibility.set_if_neq(Visibility::Visible);
    }
    cache.sweep();
}

/// Where a sprite lies, in pixels.
struct Placement {
    whole: egui::Rect,
    /// The part that is not clipped.
    shown: egui::Rect,
    /// The size of its texture.
    size: [u16; 2],
}

impl Placement {
    /// None if nothing of it shows.
    fn of(sprite: &ArtSprite, density: f32, clip: egui::Rect) -> Option<Self> {
        if !sprite.rect.is_finite() {
            return None;
        }
        let (pixels, size) = snap(sprite.rect, density);
        let whole = pixels.scale_from_center2(sprite.scale.abs());
        let shown = whole.intersect(clip);
        let size = if sprite.art == Art::Solid { [1, 1] } else { size };
        shown.is_positive().then_some(Self { whole, shown, size })
    }
}

fn image(art: Art, size: [u16; 2]) -> Image {
    let mut pixels = art.render(size).data_as_u8_slice().to_vec();
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|[.., alpha]| (1..u8::MAX).contains(alpha)) {
        let [red, green, blue, alpha] = *pixel;
        *pixel = Color32::from_rgba_premultiplied(red, green, blue, alpha).to_srgba_unmultiplied();
    }
    super::render::image(size.map(usize::from), pixels, RenderAssetUsages::RENDER_WORLD)
}
