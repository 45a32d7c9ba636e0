//! Boards and pieces as sprites. Each frame a view says what stands where, and the entities follow.

use super::{
    art::{Art, Cache, snap},
    frame::{Draw, Frame, Step},
};
use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::PrimaryWindow,
};
use bevy_egui::egui::{self, Color32};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Draw, show.in_set(Step::Finish));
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
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform)>,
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
        let image = cache.get((prop.art, size), || {
            frame.ctx.request_repaint();
            images.add(image(prop.art, size))
        });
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
            Some((_, mut old, mut transform)) => (*old, *transform) = (sprite, place),
            None => drop(commands.spawn((sprite, place))),
        }
    }
    sprites.for_each(|(spare, ..)| commands.entity(spare).despawn());
    cache.sweep();
}

fn image(art: Art, [width, height]: [u16; 2]) -> Image {
    let pixels = art.render([width, height]).take_unpremultiplied().into_iter().flat_map(|p| p.to_u8_array()).collect();
    let size = Extent3d { width: width.into(), height: height.into(), depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}
