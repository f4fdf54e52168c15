import Foundation
import WhirlGeometry

/// The artwork for one of SwiftUI's system image names. Lengths are in ems, with y down, and the origin is the point
/// that lines up with the middle of a capital letter.
package struct Symbol: Equatable, Sendable {
    /// A part that has a colour or a motion of its own.
    package struct Layer: Equatable, Sendable {
        /// Filled by the non-zero rule.
        package var path: Path
        /// 0 for the primary style, 1 for the secondary and 2 for the tertiary.
        package var level: Int = 0
        /// The layer's turn, from 0, among those that a variable value lights.
        package var step: Int?
        package var color: NaturalColor?
        /// Whether, in a symbol of one colour, it is a hole in the layers beneath it.
        package var isCutOut: Bool = false
    }

    /// The colour of a layer in a multicolour symbol.
    package enum NaturalColor: Sendable {
        case red, orange, yellow, green, cyan, blue, white
    }

    /// Back to front.
    package let layers: [Layer]
    /// Around the ink.
    package let bounds: CGRect
    /// How many steps a variable value lights.
    package let stepCount: Int
    /// The name that is drawn, if it is not the one that was asked for.
    package let substitute: String?

    init(layers: [Layer], substitute: String?) {
        self.substitute = substitute
        self.layers = layers
        bounds = layers.bounds
        stepCount = layers.compactMap(\.step).max().map { $0 + 1 } ?? 0
    }
}

extension [Symbol.Layer] {
    var bounds: CGRect { reduce(Box()) { $0.union($1.path.controlBox) }.rect }

    /// The layers with those that are cut out made into holes.
    var cuttingOut: [Symbol.Layer] {
        reduce([]) { beneath, layer in
            layer.isCutOut ? beneath.changing { $0.path = $0.path.removing(layer.path) } : beneath + [layer]
        }
    }

    func changing(_ change: (inout Symbol.Layer) -> Void) -> [Symbol.Layer] {
        map { layer in
            var layer: Symbol.Layer = layer
            change(&layer)
            return layer
        }
    }
}
