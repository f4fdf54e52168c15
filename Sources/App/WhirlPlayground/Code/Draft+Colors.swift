import WhirlSourceIndex

extension Draft {
    /// The colour that a handle stands for, if it does.
    func color(of handle: Handle) -> RGBA? {
        switch handle {
        case .literal(let index):
            switch document.outline.literals[index].kind {
            case .colorName:
                let name: String = spelling(ofLiteral: index)
                return document.outline.declaredColorNames.contains(name) ? nil : try? RGBA(text: name)
            case .hexColor, .hexString: return RGBA(hex: UInt32(truncatingIfNeeded: Int(value(ofLiteral: index))))
            case .integer, .decimal, .preset: return nil
            }
        case .colorCall(let index):
            guard let parts: [SourceOutline.Argument] = components(ofCall: index) else { return nil }
            let values: [Double] = parts.map { (value(of: $0) ?? 0) / range(of: parts) }
            return switch parts[0].label {
            case "hue": HSB(hue: values[0], saturation: values[1], brightness: values[2]).rgba
            case "white": RGBA(red: values[0], green: values[0], blue: values[0])
            default: RGBA(red: values[0], green: values[1], blue: values[2])
            }
        }
    }

    mutating func setColor(of handle: Handle, to color: HSB) {
        let channels: [Double] = [color.rgba.red, color.rgba.green, color.rgba.blue]
        switch handle {
        case .literal(let index): set(literal: index, to: channels.reduce(0) { $0 * 256 + ($1 * 255).rounded() })
        case .colorCall(let index):
            guard let parts: [SourceOutline.Argument] = components(ofCall: index) else { return }
            let values: [Double] =
                switch parts[0].label {
                case "hue": [color.hue, color.saturation, color.brightness]
                case "white": [color.brightness]
                default: channels
                }
            for (part, share) in zip(parts, values) {
                let scale: Double = part.literals.dropFirst().first.map(value) ?? range(of: parts)
                let new: Double = scale > 1 ? (share * scale).rounded() : (share * 100).rounded() / 100
                if new.isFinite { set(literal: part.literals[0], to: new) }
            }
        }
    }

    /// The arguments that give a call's colour, if they are all numbers.
    private func components(ofCall index: Int) -> [SourceOutline.Argument]? {
        let arguments: [SourceOutline.Argument] = document.outline.calls[index].arguments.filter {
            !$0.literals.isEmpty
        }
        let models: [[String]] = [["red", "green", "blue"], ["hue", "saturation", "brightness"], ["white"]]
        return models.first(where: arguments.map(\.label).starts(with:)).map { Array(arguments.prefix($0.count)) }
    }

    /// Projects often add an initializer whose components run to 255.
    private func range(of parts: [SourceOutline.Argument]) -> Double {
        let saved = Draft(document)
        return parts[0].label == "red" && parts.contains { saved.value(of: $0) ?? 0 > 2 } ? 255 : 1
    }
}

/// A colour by its hue in turns, its saturation and its brightness, each from 0 to 1.
struct HSB {
    var hue: Double
    var saturation: Double
    var brightness: Double

    var rgba: RGBA { Color(hue: hue, saturation: saturation, brightness: brightness).value(in: EnvironmentValues()) }

    /// Sideways turns the hue. Up leads towards white, and down towards black.
    func dragged(by distance: CGSize) -> HSB {
        var color: HSB = self
        let turn: Double = hue + distance.width.native / 360
        let lift: Double = -distance.height.native / 150
        color.hue = turn - turn.rounded(.down)
        // A grey has no hue to turn.
        if saturation < 0.05 { color.saturation = min(abs(distance.width.native) / 100, 0.7) }
        color.brightness = max(0, min(brightness + lift, 1))
        color.saturation = max(0, color.saturation - max(0, brightness + lift - 1))
        return color
    }
}

extension HSB {
    init(_ color: RGBA) {
        let red: Double = color.red
        let green: Double = color.green
        let blue: Double = color.blue
        let most: Double = max(red, green, blue)
        let spread: Double = most - min(red, green, blue)
        let sector: Double =
            spread == 0
            ? 0
            : most == red
                ? (green - blue) / spread : most == green ? 2 + (blue - red) / spread : 4 + (red - green) / spread
        self.init(hue: sector / 6 + (sector < 0 ? 1 : 0), saturation: most > 0 ? spread / most : 0, brightness: most)
    }
}
