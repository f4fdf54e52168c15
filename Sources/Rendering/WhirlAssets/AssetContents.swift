import Foundation

/// The Contents.json of a set or a group, as in Apple's Asset Catalog Format Reference.
struct AssetContents: Decodable {
    struct Properties: Decodable {
        private enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
        }

        let providesNamespace: Bool?
        let renderingIntent: String?
    }

    /// One of a set's colours or images, and the circumstances that it is for.
    struct Slot: Decodable {
        private enum CodingKeys: String, CodingKey {
            case idiom, appearances, locale, scale, filename, color
            case direction = "language-direction"
        }

        let idiom: String?
        let locale: String?
        let direction: String?
        let appearances: [[String: String]]?
        let scale: String?
        let filename: String?
        let color: ColorSet.Value?

        fileprivate var luminosity: String? { appearances?.first { $0["appearance"] == "luminosity" }?["value"] }
        fileprivate var isHighContrast: Bool { appearances?.contains { $0["appearance"] == "contrast" } == true }
    }

    let properties: Properties?
    let colors: [Slot]?
    let images: [Slot]?

    init(folder: String) throws(AssetError) {
        let path: String = folder + "/Contents.json"
        do {
            self = try JSONDecoder().decode(Self.self, from: Data(contentsOf: URL(filePath: path)))
        } catch {
            throw AssetError("cannot read \(path): \(error is DecodingError ? "it is malformed" : "it is missing")")
        }
    }
}

extension [AssetContents.Slot] {
    /// The filled slots that an iPhone would choose from with no language chosen.
    func best(for traits: AssetTraits) -> [AssetContents.Slot] {
        func rank(_ slot: AssetContents.Slot) -> Int {
            let idiom: Int = ["iphone", "universal", "ipad"].firstIndex(of: slot.idiom ?? "universal") ?? 3
            let scheme: Int = [traits.isDark ? "dark" : "light", nil].firstIndex(of: slot.luminosity) ?? 2
            let isOpposite: Bool = slot.direction == (traits.isRightToLeft ? "left-to-right" : "right-to-left")
            return (slot.locale == nil ? 0 : 10_000) + (isOpposite ? 1000 : 0) + (slot.isHighContrast ? 100 : 0)
                + 10 * idiom + scheme
        }
        let filled: Self = filter { $0.filename != nil || $0.color != nil }
        let least: Int? = filled.map(rank).min()
        return filled.filter { rank($0) == least }
    }
}
