import Foundation

/// A Metal function that colours each pixel of an area, and may read its group's picture to do so. The positions that
/// it is given are in the group's coordinates.
package struct ShaderEffect: Equatable, Sendable {
    package var name: String
    /// Where the function is looked for first.
    package var folder: String?
    /// Nil until the function has been found. A scene's own process knows only names.
    package var function: MetalFunction?
    /// A fill does not read its group, whose items only stand for it where no shader can run.
    package var usage: MetalFunction.Kind
    package var arguments: [ShaderArgument]
    /// Nothing is drawn outside it, and the group's picture is clear there.
    package var area: CGRect
    package var dithers: Bool

    package init(
        name: String, folder: String? = nil, function: MetalFunction? = nil, usage: MetalFunction.Kind,
        arguments: [ShaderArgument] = [],
        area: CGRect, dithers: Bool = false
    ) {
        self.name = name
        self.folder = folder
        self.function = function
        self.usage = usage
        self.arguments = arguments
        self.area = area
        self.dithers = dithers
    }

    /// Whether a fill's first argument goes where a colour effect's colour would, since the two signatures are alike.
    package var passesColorFirst: Bool { usage == .fill && function?.kind == .colorEffect }

    /// Why the function cannot be called so, if it cannot.
    package var mismatch: String? {
        guard let function else { return "there is no shader function '\(name)'" }
        guard function.kind == usage || passesColorFirst else {
            return
                "the shader function '\(name)' is used as \(usage.purpose), which needs `\(usage.signature(of: name))`"
        }
        let wanted: [MetalParameter.ValueType] = (passesColorFirst ? [.color] : []) + function.parameters.map(\.type)
        guard arguments.count != wanted.count || !zip(arguments, wanted).allSatisfy({ $0.fits($1) }) else { return nil }
        return "the shader function '\(name)' takes \(wanted.phrase), but is given \(arguments.map(\.type).phrase)"
    }
}

extension MetalFunction.Kind {
    fileprivate var purpose: String {
        switch self {
        case .fill: "a shape style"
        case .colorEffect: "a colour effect"
        case .distortion: "a distortion effect"
        case .layerEffect: "a layer effect"
        }
    }

    fileprivate func signature(of name: String) -> String {
        switch self {
        case .fill: "half4 \(name)(float2 position, ...)"
        case .colorEffect: "half4 \(name)(float2 position, half4 color, ...)"
        case .distortion: "float2 \(name)(float2 position, ...)"
        case .layerEffect: "half4 \(name)(float2 position, SwiftUI::Layer layer, ...)"
        }
    }
}

extension [MetalParameter.ValueType] {
    fileprivate var phrase: String {
        isEmpty ? "no arguments" : "(" + map { "." + $0.rawValue }.joined(separator: ", ") + ")"
    }
}
