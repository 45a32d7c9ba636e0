//! Bevy's renderer, cut down to sprites and egui, so that the first picture comes soon even without a GPU.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages, io::embedded::EmbeddedAssetRegistry},
    core_pipeline::{
        FullscreenShader,
        blit::BlitPlugin,
        core_2d::{Core2dPlugin, Transparent2d},
        schedule::camera_driver,
        tonemapping::{Tonemapping, TonemappingLuts},
        upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        extract_component::ExtractComponentPlugin,
        render_phase::AddRenderCommand,
        render_resource::{Extent3d, SpecializedRenderPipelines, TextureDimension, TextureFormat},
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
        settings::RenderCreation,
        sync_world::SyncToRenderWorld,
    },
    sprite_render::*,
};
use bevy_egui::{
    EguiGlobalSettings, EguiManagedTexture, EguiManagedTextures, EguiPlugin, EguiPostUpdateSet, EguiRenderOutput,
    egui::{ImageData, TextureId},
    render::EGUI_SHADER_HANDLE,
};
use std::path::{Path, PathBuf};

/// Begins to open the graphics device, and returns what waits for it.
#[cfg(not(target_arch = "wasm32"))]
pub fn open_device() -> impl FnOnce() -> RenderCreation {
    use bevy::render::{
        renderer::initialize_renderer,
        settings::{Backends, InstanceFlags, MemoryHints, WgpuSettings},
    };
    let opening = std::thread::spawn(|| {
        // The usual flags compile a shader that checks indirect draws, of which we have none.
        let instance_flags = InstanceFlags::empty().with_env();
        let settings = WgpuSettings { instance_flags, memory_hints: MemoryHints::MemoryUsage, ..default() };
        bevy::tasks::block_on(initialize_renderer(settings.backends.unwrap_or(Backends::all()), None, &settings))
    });
    || opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).into()
}

/// In a browser the device belongs to the canvas, and Bevy opens it.
#[cfg(target_arch = "wasm32")]
pub fn open_device() -> impl FnOnce() -> RenderCreation {
    RenderCreation::default
}

#[derive(Resource)]
struct Preloaded {
    _shader: Handle<Shader>,
}

/// Puts a shader of ours where Bevy will look for one of its own, whose imports would be parsed at each start.
fn replace_shader(app: &App, place: &str, shader: &'static [u8]) {
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(PathBuf::new(), Path::new(place), shader);
}

/// Stands in for `CorePipelinePlugin`, whose 3D parts parse some forty shaders at each start.
pub fn flat_pipeline(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, no_tonemapping, UpscalingPlugin));
    let screen = include_bytes!("../../assets/shaders/screen.wgsl");
    replace_shader(app, "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl", screen);
    replace_shader(app, "bevy_core_pipeline/blit/blit.wgsl", include_bytes!("../../assets/shaders/blit.wgsl"));
    // The last step of each frame. Bevy would load it during the first, which would then stay blank.
    let blit = app.world().resource::<AssetServer>().load("embedded://bevy_core_pipeline/blit/blit.wgsl");
    app.insert_resource(Preloaded { _shader: blit });

    let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        queue.submit(pending.take());
    };
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
    );
}

/// Stands in for `TonemappingPlugin`, which compiles its shader even for a camera that has none. Sprites still bind a
/// look-up table, and get Bevy's fallback image for one.
fn no_tonemapping(app: &mut App) {
    let missing: Handle<Image> = bevy::asset::uuid_handle!("6c1f0a52-3d7e-4b89-9e24-5a8d0c7b1f36");
    let luts = TonemappingLuts { blender_filmic: missing.clone(), agx: missing.clone(), tony_mc_mapface: missing };
    app.add_plugins(ExtractComponentPlugin::<Tonemapping>::default());
    app.sub_app_mut(RenderApp).insert_resource(luts);
}

/// Stands in for `MeshPlugin`. There are no meshes, but the camera's and the renderer's systems look for them.
pub fn meshes(app: &mut App) {
    app.init_asset::<Mesh>().init_asset::<bevy::mesh::skinning::SkinnedMeshInverseBindposes>();
}

/// Stands in for `SpritePlugin` and `SpriteRenderPlugin`, which would add 2D meshes, three materials and tile maps to
/// the download and to the start. Sprites get no bounds, so none is culled, and they cannot be sliced.
pub fn sprites(app: &mut App) {
    replace_shader(app, "bevy_sprite_render/render/sprite.wgsl", include_bytes!("../../assets/shaders/sprite.wgsl"));
    app.init_asset::<TextureAtlasLayout>().register_required_components::<Sprite, SyncToRenderWorld>();
    app.sub_app_mut(RenderApp)
        .init_resource::<ImageBindGroups>()
        .init_gpu_resource::<SpecializedRenderPipelines<SpritePipeline>>()
        .init_resource::<SpriteMeta>()
        .init_resource::<ExtractedSprites>()
        .init_resource::<ExtractedSlices>()
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<SpriteBatches>()
        .add_render_command::<Transparent2d, DrawSprite>()
        .add_systems(RenderStartup, init_sprite_pipeline)
        .add_systems(ExtractSchedule, (extract_sprites, extract_sprite_events))
        .add_systems(Render, queue_sprites.in_set(RenderSystems::Queue))
        .add_systems(
            Render,
            (prepare_sprite_image_bind_groups, prepare_sprite_view_bind_groups)
                .in_set(RenderSystems::PrepareBindGroups),
        );
}

/// bevy_egui, with a cheaper shader and quicker textures.
pub fn egui(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise new glyphs and pictures reach the renderer a frame late.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(
        PostUpdate,
        copy_textures.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput),
    );
    // Its own shader raises each pixel to six powers.
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/interface.wgsl"), "interface.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&EGUI_SHADER_HANDLE, shader).ok();
}

/// Takes egui's new glyphs and pictures a row at a time, before bevy_egui converts them a pixel at a time.
fn copy_textures(
    output: Single<(Entity, &mut EguiRenderOutput)>,
    mut textures: ResMut<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    let (camera, mut output) = output.into_inner();
    for (id, changes) in output.textures_delta.set.drain() {
        let TextureId::Managed(id) = id else { continue };
        for change in changes {
            let ImageData::Color(new) = change.image;
            let Some([left, top]) = change.pos else {
                // Only the glyphs are changed later, and need a copy on this side.
                let usage = if id == 0 { RenderAssetUsages::all() } else { RenderAssetUsages::RENDER_WORLD };
                let handle = images.add(image(new.size, new.as_raw().into(), usage));
                textures.insert((camera, id), EguiManagedTexture { handle, color_image: default() });
                continue;
            };
            if let Some(mut old) = textures.get(&(camera, id)).and_then(|texture| images.get_mut(&texture.handle)) {
                let width = old.width() as usize;
                let rows = old.data.iter_mut().flat_map(|bytes| bytes.chunks_mut(4 * width)).skip(top);
                for (row, part) in rows.zip(new.as_raw().chunks(4 * new.width().max(1))) {
                    row[4 * left..][..part.len()].copy_from_slice(part);
                }
            }
        }
    }
}

/// From the sRGB and alpha of each pixel.
pub fn image([width, height]: [usize; 2], bytes: Vec<u8>, usage: RenderAssetUsages) -> Image {
    let size = Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, usage)
}
