//! Boards and pieces as sprites. Each frame a view says what stands where, and the entities follow.

use super::{
    art::{Art, Cache, snap},
    frame::{Draw, Frame, Step},
};
use bevy::{asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{self, Align2, Color32, emath::GuiRounding};

/// How many sprites wait from the start, since spawning those of the largest minefield takes too long for a frame.
const CAST: usize = 2200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn_batch((0..CAST).map(|_| actor(Visibility::Hidden)))
        })
        .add_systems(Draw, show.in_set(Step::Finish));
}

#[derive(Resource, Default)]
pub struct Stage {
    props: Vec<Prop>,
    clip: Option<egui::Rect>,
}

pub struct Prop {
    layer: u8,
    art: Art,
    rect: egui::Rect,
    tint: Color32,
    scale: egui::Vec2,
}

impl Stage {
    /// Cuts off whatever lies outside `rect`, for this frame.
    pub fn clip(&mut self, rect: egui::Rect) {
        self.clip = Some(rect);
    }

    /// Shows `art` in `rect` for this frame, above lower layers and below all of egui.
    pub fn put(&mut self, layer: u8, art: Art, rect: egui::Rect) -> &mut Prop {
        self.props.push_mut(Prop { layer, art, rect, tint: Color32::WHITE, scale: egui::Vec2::ONE })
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

impl Prop {
    pub fn tint(&mut self, tint: Color32) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Grows or shrinks it about its centre without drawing the art anew: for movement.
    pub fn scale(&mut self, scale: f32) -> &mut Self {
        self.stretch(egui::Vec2::splat(scale))
    }

    /// The same for each direction; a negative width mirrors it.
    pub fn stretch(&mut self, scale: egui::Vec2) -> &mut Self {
        self.scale = self.scale * scale;
        self
    }
}

/// By art and size in pixels.
type Pictures = Cache<(Art, [u16; 2]), Handle<Image>>;

fn show(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
    mut cache: Local<Pictures>,
    frame: Res<Frame>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let mut sprites = sprites.iter_mut();
    let density = frame.ctx.pixels_per_point();
    let clip = stage.clip.take().map_or(egui::Rect::EVERYTHING, |clip| snap(clip, density).0);
    for prop in stage.props.drain(..) {
        let (pixels, size) = snap(prop.rect, density);
        let whole = pixels.scale_from_center2(prop.scale.abs());
        let shown = whole.intersect(clip);
        if !shown.is_positive() {
            continue;
        }
        let size = if prop.art == Art::Solid { [1, 1] } else { size };
        let image = cache.get((prop.art, size), || images.add(image(prop.art, size)));
        // Sprites that share a picture share a depth, and so are drawn in one batch.
        let depth = f32::from(prop.layer) + (egui::Id::new(image.id()).value() % 4096) as f32 / 4096.0;
        let rect = shown / window.scale_factor();
        let texel = |at: egui::Pos2| {
            let share = (at - whole.min) / whole.size();
            Vec2::new(share.x * f32::from(size[0]), share.y * f32::from(size[1]))
        };
        let place =
            Transform::from_xyz(rect.center().x - window.width() / 2.0, window.height() / 2.0 - rect.center().y, depth);
        let [red, green, blue, alpha] = prop.tint.to_srgba_unmultiplied();
        let sprite = Sprite {
            image,
            color: Color::srgba_u8(red, green, blue, alpha),
            custom_size: Some(Vec2::new(rect.width(), rect.height())),
            rect: (shown != whole).then(|| Rect::from_corners(texel(shown.min), texel(shown.max))),
            flip_x: prop.scale.x < 0.0,
            ..default()
        };
        match sprites.next() {
            Some((mut old, mut transform, mut visibility)) => {
                *old = sprite;
                transform.set_if_neq(place);
                visibility.set_if_neq(Visibility::Visible);
            }
            None => _ = commands.spawn(actor(Visibility::Visible)).insert((sprite, place)),
        }
    }
    for (mut spare, _, mut visibility) in sprites {
        if visibility.set_if_neq(Visibility::Hidden) {
            spare.image = Handle::default();
        }
    }
    cache.sweep();
}

fn actor(visibility: Visibility) -> (Sprite, Visibility, NoFrustumCulling) {
    (Sprite::default(), visibility, NoFrustumCulling)
}

fn image(art: Art, size: [u16; 2]) -> Image {
    let mut pixels = art.render(size).data_as_u8_slice().to_vec();
    for pixel in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|[.., alpha]| (1..u8::MAX).contains(alpha)) {
        let [red, green, blue, alpha] = *pixel;
        *pixel = Color32::from_rgba_premultiplied(red, green, blue, alpha).to_srgba_unmultiplied();
    }
    super::render::image(size.map(usize::from), pixels, RenderAssetUsages::RENDER_WORLD)
}
