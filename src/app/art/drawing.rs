//! The SVG files of `assets/art`, as `build/art.rs` has flattened them.

use vello_cpu::{
    RenderContext,
    color::AlphaColor,
    kurbo::{Affine, BezPath, Cap, Join, Stroke},
    peniko::{Fill, Gradient},
};

#[allow(clippy::approx_constant, reason = "a coordinate may happen to look like one")]
pub static DRAWINGS: &[Drawing] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

pub struct Drawing {
    pub name: &'static str,
    pub size: [f32; 2],
    shapes: &'static [Shape],
}

struct Shape {
    /// As SVG path data, in hundredths.
    outline: &'static str,
    transform: &'static [f32; 6],
    style: Style,
    brush: Brush,
}

enum Style {
    Fill(Fill),
    Stroke(f64, Cap, Join),
}

enum Brush {
    Solid([u8; 4]),
    Gradient(&'static Geometry, &'static [f32; 6], &'static [(f32, [u8; 4])]),
}

enum Geometry {
    Linear((f64, f64), (f64, f64)),
    /// Focus, centre and radius.
    Radial((f64, f64), (f64, f64), f32),
}

impl Drawing {
    /// Draws it over the whole of `canvas`.
    pub fn draw(&self, canvas: &mut RenderContext) {
        let stretch = |pixels: u16, units: f32| f64::from(pixels) / f64::from(units);
        let fit =
            Affine::scale_non_uniform(stretch(canvas.width(), self.size[0]), stretch(canvas.height(), self.size[1]));
        let affine = |matrix: &[f32; 6]| Affine::new(matrix.map(f64::from));
        let colour = |[red, green, blue, alpha]: [u8; 4]| AlphaColor::from_rgba8(red, green, blue, alpha);
        for shape in self.shapes {
            let outline = Affine::scale(0.01) * BezPath::from_svg(shape.outline).expect("the build wrote a valid path");
            canvas.set_transform(fit * affine(shape.transform));
            match shape.brush {
                Brush::Solid(rgba) => canvas.set_paint(colour(rgba)),
                Brush::Gradient(geometry, transform, stops) => {
                    let gradient = match *geometry {
                        Geometry::Linear(from, to) => Gradient::new_linear(from, to),
                        Geometry::Radial(focus, centre, radius) => {
                            Gradient::new_two_point_radial(focus, 0.0, centre, radius)
                        }
                    };
                    let stops: Vec<_> = stops.iter().map(|&(at, rgba)| (at, colour(rgba))).collect();
                    canvas.set_paint(gradient.with_stops(&stops[..]));
                    canvas.set_paint_transform(affine(transform));
                }
            }
            match shape.style {
                Style::Fill(rule) => {
                    canvas.set_fill_rule(rule);
                    canvas.fill_path(&outline);
                }
                Style::Stroke(width, cap, join) => {
                    canvas.set_stroke(Stroke::new(width).with_caps(cap).with_join(join));
                    canvas.stroke_path(&outline);
                }
            }
        }
    }
}
