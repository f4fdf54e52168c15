import Foundation

/// A catalogue's colour, in each colour scheme.
package struct ColorSet: Sendable {
    package enum Value: Sendable {
        /// Red, green, blue and alpha from 0 to 1, in a colour space such as "srgb" or "display-p3".
        case components(SIMD4<Double>, space: String)
        /// One of the system's colours, by a name such as "systemRedColor".
        case reference(String)
    }

    package let light: Value
    package let dark: Value

    init(folder: String) throws(AssetError) {
        let slots: [AssetContents.Slot] = try AssetContents(folder: folder).colors ?? []
        guard let light: Value = slots.best(for: AssetTraits(isDark: false)).first?.color,
            let dark: Value = slots.best(for: AssetTraits(isDark: true)).first?.color
        else { throw AssetError("\(folder) has no colour") }
        self.light = light
        self.dark = dark
    }
}

extension ColorSet.Value: Decodable {
    private enum CodingKeys: String, CodingKey {
        case reference, components
        case space = "color-space"
    }

    /// A number, or a string in one of Xcode's three notations: "0.502", "128" or "0x80".
    private struct Component: Decodable {
        let number: Double
        let isByte: Bool

        init(from decoder: any Decoder) throws {
            let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            guard let text: String = try? container.decode(String.self).replacing(",", with: ".") else {
                number = try container.decode(Double.self)
                isByte = number > 1
                return
            }
            guard let number = Double(text.trimmingCharacters(in: .whitespaces)) else {
                throw DecodingError.dataCorruptedError(in: container, debugDescription: "\(text) is not a number")
            }
            self.number = number
            isByte = !text.contains(".")
        }

        var fraction: Double { isByte ? number / 255 : number }
    }

    package init(from decoder: any Decoder) throws {
        let container: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
        if let name: String = try container.decodeIfPresent(String.self, forKey: .reference) {
            self = .reference(name)
            return
        }
        let parts: [String: Component] = try container.decode([String: Component].self, forKey: .components)
        func channel(_ name: String) -> Double { (parts[name] ?? parts["white"])?.fraction ?? 0 }
        let alpha: Double = parts["alpha"].map { $0.number > 1 ? $0.fraction : $0.number } ?? 1
        self = .components(
            SIMD4(channel("red"), channel("green"), channel("blue"), alpha),
            space: try container.decodeIfPresent(String.self, forKey: .space) ?? "srgb")
    }
}
