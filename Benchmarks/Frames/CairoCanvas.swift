import CCairo
import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// The peer that frames are compared with: draws a display list with Cairo's image back end, at its default quality.
///
/// It draws shapes and text in plain colours, with clips and opacity, which is all that the compared scenes show.
/// It skips anything else, such as the shadow of a slider's knob, so the comparison errs in Cairo's favour.
final class CairoCanvas {
    private let surface: OpaquePointer
    private let context: OpaquePointer

    init(size: PixelSize) {
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height))
        context = cairo_create(surface)
    }

    deinit {
        cairo_destroy(context)
        cairo_surface_destroy(surface)
    }

    func draw(_ list: DisplayList) {
        cairo_set_source_rgb(context, 1, 1, 1)
        cairo_paint(context)
        draw(items: list)
        cairo_surface_flush(surface)
    }

    func bitmap() -> Bitmap {
        let bytes = UnsafeRawPointer(cairo_image_surface_get_data(surface)!)
        let pitch = Int(cairo_image_surface_get_stride(surface))
        let width: Int32 = cairo_image_surface_get_width(surface)
        let height: Int32 = cairo_image_surface_get_height(surface)
        return Bitmap(width: Int(width), height: Int(height)) { x, y in
            let bgra: Bitmap.Pixel = bytes.load(fromByteOffset: y * pitch + 4 * x, as: Bitmap.Pixel.self)
            return Bitmap.Pixel(bgra.z, bgra.y, bgra.x, bgra.w)
        }
    }

    private func draw(items: DisplayList) {
        for item in items {
            let m: CGAffineTransform = item.transform
            var matrix = cairo_matrix_t(xx: m.a, yx: m.b, xy: m.c, yy: m.d, x0: m.tx, y0: m.ty)
            // A matrix with no inverse would put the context in error for good.
            guard m.a * m.d != m.b * m.c else { continue }
            cairo_save(context)
            cairo_transform(context, &matrix)
            draw(item.content)
            cairo_restore(context)
        }
    }

    private func draw(_ content: DisplayItem.Content) {
        switch content {
        case .fill(let path, let style, .color(let color)):
            set(color)
            trace(path, style: style)
            cairo_fill(context)
        case .stroke(let path, let style, .color(let color)):
            set(color)
            set(style)
            trace(path)
            cairo_stroke(context)
        case .text(let run, .color(let color)):

            set(color)
            let weight: cairo_font_weight_t =
                run.face.traits.weight > 500 ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL
            cairo_select_font_face(context, "Inter", CAIRO_FONT_SLANT_NORMAL, weight)
            cairo_set_font_size(context, run.attributes.size)
            cairo_move_to(context, 0, 0)
            cairo_show_text(context, run.string)
        case .group(.clip(let path, let style), let items):
            trace(path, style: style)
            cairo_clip(context)
            draw(items: items)
        case .group(.opacity(let opacity), let items) where opacity < 1:
            cairo_push_group(context)
            draw(items: items)
            cairo_pop_group_to_source(context)
            cairo_paint_with_alpha(context, opacity)
        case .group(_, let items): draw(items: items)
        default: break
        }
    }

    private func set(_ color: RGBA) {
        cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
    }

    /// Cairo numbers its caps and joins as Core Graphics does.
    private func set(_ style: StrokeStyle) {
        cairo_set_line_width(context, style.lineWidth)
        cairo_set_line_cap(context, cairo_line_cap_t(UInt32(style.lineCap.rawValue)))
        cairo_set_line_join(context, cairo_line_join_t(UInt32(style.lineJoin.rawValue)))
        cairo_set_miter_limit(context, style.miterLimit)
        cairo_set_dash(context, style.dash.map(Double.init), Int32(style.dash.count), style.dashPhase)
    }

    private func trace(_ path: Path, style: FillStyle = FillStyle()) {
        cairo_new_path(context)
        cairo_set_fill_rule(context, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        let points: [Vector] = path.points
        var next = 0
        for verb in path.verbs {
            switch verb {
            case .move: cairo_move_to(context, points[next].x, points[next].y)
            case .line: cairo_line_to(context, points[next].x, points[next].y)
            case .curve: addCurve(points[next], points[next + 1], points[next + 2])
            case .quadCurve:
                var x: Double = 0
                var y: Double = 0
                cairo_get_current_point(context, &x, &y)
                addCurve(
                    (Vector(x, y) + 2 * points[next]) / 3, (points[next + 1] + 2 * points[next]) / 3, points[next + 1])
            case .close: cairo_close_path(context)
            }
            next += verb.pointCount
        }
    }

    private func addCurve(_ first: Vector, _ second: Vector, _ end: Vector) {
        cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
    }
}
