import Foundation
import WhirlCollections
import WhirlGeometry

/// Why a symbol cannot be drawn.
package enum SymbolError: Error, Equatable, CustomStringConvertible {
    case unknownName(String)
    case unreadableIcon(path: String)

    package var description: String {
        switch self {
        case .unknownName(let name): "Whirl has no icon for the system image \"\(name)\""
        case .unreadableIcon(let path): "\(path) cannot be read; it belongs to the package bootstrap-icons"
        }
    }
}

/// Draws symbols by name, and keeps those recently used.
@MainActor
package final class SymbolLibrary {
    private struct Request: Hashable {
        let name: String
        let weight: Int
        let isMonochrome: Bool
    }

    /// For the weights from 100 to 900, in sixteenths of an em.
    private static let lineWidths: [Double] = [0.4, 0.6, 1, 1.36, 1.56, 1.76, 2, 2.3, 2.6]

    private let sources: Pen.Sources
    /// An entry's cost is its number of points.
    private var symbols: GenerationalCache<Request, Result<Symbol, SymbolError>> = GenerationalCache(capacity: 1 << 18)

    /// - Parameters:
    ///   - iconFolder: Holds the SVG files of Bootstrap Icons.
    ///   - lettering: The outline of a string in the regular system font, at a size.
    package init(
        iconFolder: String = "/usr/share/bootstrap-icons/svg", lettering: @escaping @MainActor (String, Double) -> Path
    ) {
        sources = Pen.Sources(icons: IconSet(folder: iconFolder), lettering: lettering)
    }

    /// The names that have an entry of their own, in order. Rules make many more from them.
    package static var names: [String] { Catalog.entries.keys.sorted() }

    /// - Parameters:
    ///   - weight: From 100 to 900, as for a font.
    ///   - isMonochrome: Whether all layers will have one colour, so that a mark on a solid shape must be a hole.
    package func symbol(named name: String, weight: Int = 400, isMonochrome: Bool = true) throws(SymbolError) -> Symbol
    {
        let request = Request(name: name, weight: weight, isMonochrome: isMonochrome)
        if let known: Result<Symbol, SymbolError> = symbols.value(for: request) { return try known.get() }
        let result = Result<Symbol, SymbolError> { () throws(SymbolError) in try draw(request) }
        let points: Int = (try? result.get())?.layers.reduce(0) { $0 + $1.path.points.count } ?? 0
        symbols.insert(result, for: request, cost: 50 + points)
        return try result.get()
    }

    private func draw(_ request: Request) throws(SymbolError) -> Symbol {
        guard let (recipe, substitute): (Recipe, String?) = SymbolName(request.name).match else {
            throw .unknownName(request.name)
        }
        let pen = Pen(width: Self.lineWidths[max(0, min(request.weight / 100 - 1, 8))], sources: sources)
        var layers: [Symbol.Layer] = []
        for layer in try request.isMonochrome ? recipe.draw(pen).cuttingOut : recipe.draw(pen) {
            if let last: Symbol.Layer = layers.last,
                (last.level, last.step, last.color, last.isCutOut)
                    == (layer.level, layer.step, layer.color, layer.isCutOut)
            {
                layers[layers.count - 1].path = last.path.adding(layer.path)
            } else {
                layers.append(layer)
            }
        }
        let toEms = CGAffineTransform(scaleX: 1 / Pen.em, y: 1 / Pen.em)
        return Symbol(layers: layers.changing { $0.path = $0.path.applying(toEms) }, substitute: substitute)
    }
}
