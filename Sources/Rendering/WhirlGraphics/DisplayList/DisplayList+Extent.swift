import Foundation
import WhirlGeometry

extension DisplayList {
    /// Holds the ink of the items.
    /// - Parameter textBox: gives the extent of a line of text.
    package func extent(textBox: (GlyphRun) -> Box = \.bounds) -> Box {
        reduce(Box()) { $0.union($1.extent(textBox: textBox)) }
    }
}

extension DisplayItem.Content {
    /// Holds the ink of a fill, a stroke or a line of text.
    package var extent: CGRect {
        switch self {
        case .fill(let path, _, _): path.controlBounds
        case .stroke(let path, let style, _): path.controlBox.outset(by: style.reach).rect
        case .text(let run, _): run.bounds.rect
        default: .null
        }
    }
}

extension DisplayItem {
    fileprivate func extent(textBox: (GlyphRun) -> Box) -> Box {
        let own: Box =
            switch content {
            case .fill(let path, _, _): Box(path.boundingRect)
            case .stroke: Box(content.extent)
            case .text(let run, _): textBox(run)
            case .image(_, let size, _): Box(CGRect(origin: .zero, size: size))
            // A canvas and a drawing group are pictures of their whole frames.
            case .group(.clip(let path, _), let items) where items.isOneIsolatedGroup: Box(path.boundingRect)
            case .group(let effect, let items): effect.extent(of: items.extent(textBox: textBox), textBox: textBox)
            }
        return own.isEmpty ? Box() : Box(own.rect.applying(transform))
    }
}

extension DisplayList {
    fileprivate var isOneIsolatedGroup: Bool {
        if count == 1, case .group(.isolate, _) = self[0].content { true } else { false }
    }
}

extension Effect {
    /// A blur is taken to end at three sigmas.
    fileprivate func extent(of content: Box, textBox: (GlyphRun) -> Box) -> Box {
        switch self {
        case .clip(let path, _): content.intersection(Box(path.boundingRect))
        case .mask(let mask): content.intersection(mask.extent(textBox: textBox))
        case .blur(let radius): content.outset(by: 3 * radius)
        case .shadow(let shadow):
            content.union(
                content.outset(by: 3 * shadow.radius).moved(by: Vector(shadow.offset.width, shadow.offset.height)))
        case .projection(let projection): projection.project(content.rect).map(Box.init) ?? content
        case .tiles(let grid): Box(grid.area)
        case .shader(let shader): Box(shader.area)
        case .plain, .isolate, .opacity, .blend, .recolor, .filter, .backdropBlur, .wireframe: content
        }
    }
}
