import WhirlAssets

extension Color {
    /// A colour from an asset catalogue, with its dark variant; or grey, with a warning, if there is no such colour.
    /// All the catalogues are searched, whatever the bundle.
    public init(_ name: String, bundle: Bundle? = nil) {
        ignored("Color(bundle:)", .harmless)
        do {
            self = try Color(asset: name)
        } catch {
            self = .gray
            guard MainQueue.isCurrent else { return }
            MainActor.assumeIsolated { ViewGraph.current?.post(.warning("\(error), so grey is drawn")) }
        }
    }

    /// A colour from an asset catalogue, with its dark variant.
    public init(_ resource: ColorResource) {
        self.init(resource.name)
    }

    package init(asset name: String) throws(AssetError) {
        let set: ColorSet = try ResourceIndex.current.colorSet(named: name)
        var dark = EnvironmentValues()
        dark.colorScheme = .dark
        self.init(light: try Color(set.light).value(in: EnvironmentValues()), dark: try Color(set.dark).value(in: dark))
    }

    /// The catalogue's AccentColor, or else blue.
    static var defaultTint: Color { (try? Color(asset: "AccentColor")) ?? .blue }

    private init(_ value: ColorSet.Value) throws(AssetError) {
        switch value {
        case .components(let parts, let space):
            let known: [String: RGBColorSpace] = ["display-p3": .displayP3, "extended-linear-srgb": .sRGBLinear]
            self.init(known[space] ?? .sRGB, red: parts.x, green: parts.y, blue: parts.z, opacity: parts.w)
        case .reference(let name):
            guard let color: Color = Self.system[String(name.dropLast("Color".count))] else {
                throw AssetError("Whirl lacks the system colour \(name)")
            }
            self = color
        }
    }

    /// The colours that a catalogue can refer to, by UIKit's names. The values are those of iOS 18.
    package static let system: [String: Color] = [
        "systemRed": .red, "systemOrange": .orange, "systemYellow": .yellow, "systemGreen": .green, "systemMint": .mint,
        "systemTeal": .teal, "systemCyan": .cyan, "systemBlue": .blue, "systemIndigo": .indigo, "systemPurple": .purple,
        "systemPink": .pink, "systemBrown": .brown, "systemGray": .gray,
        "systemGray2": Color(light: 0xAEAEB2, dark: 0x636366), "systemGray3": Color(light: 0xC7C7CC, dark: 0x48484A),
        "systemGray4": Color(light: 0xD1D1D6, dark: 0x3A3A3C), "systemGray5": Color(light: 0xE5E5EA, dark: 0x2C2C2E),
        "systemGray6": Color(light: 0xF2F2F7, dark: 0x1C1C1E),
        "label": .primary, "secondaryLabel": .secondary, "tertiaryLabel": .secondary.opacity(0.5),
        "quaternaryLabel": .secondary.opacity(0.3), "placeholderText": .secondary.opacity(0.5),
        "darkText": .black, "lightText": .white.opacity(0.6), "link": .blue, "tint": .blue,
        "separator": Color(light: 0xC6C6C8, dark: 0x38383A), "opaqueSeparator": Color(light: 0xC6C6C8, dark: 0x38383A),
        "systemBackground": .systemBackground, "secondarySystemBackground": .secondarySystemBackground,
        "tertiarySystemBackground": Color(light: 0xFFFFFF, dark: 0x2C2C2E),
        "systemGroupedBackground": Color(light: 0xF2F2F7, dark: 0x000000),
        "secondarySystemGroupedBackground": Color(light: 0xFFFFFF, dark: 0x1C1C1E),
        "tertiarySystemGroupedBackground": Color(light: 0xF2F2F7, dark: 0x2C2C2E),
        "systemFill": fill(0x787880, light: 0.2, dark: 0.36),
        "secondarySystemFill": fill(0x787880, light: 0.16, dark: 0.32),
        "tertiarySystemFill": fill(0x767680, light: 0.12, dark: 0.24),
        "quaternarySystemFill": fill(0x747480, light: 0.08, dark: 0.18),
    ]

    private static func fill(_ hex: UInt32, light: Double, dark: Double) -> Color {
        Color(light: RGBA(hex: hex, alpha: light), dark: RGBA(hex: hex, alpha: dark))
    }
}
