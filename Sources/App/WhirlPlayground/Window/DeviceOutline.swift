/// The body of a phone or a tablet, drawn around a scene on the stage. Its rectangles are in the scene's coordinates.
struct DeviceOutline {
    let screen: CGRect
    let body: CGRect
    private let device: Device
    private let screenRadius: CGFloat
    private let bodyRadius: CGFloat

    init(_ device: Device) {
        let bezel: CGSize
        (bezel, screenRadius, bodyRadius) =
            switch device {
            case .iphone: (CGSize(width: 14, height: 14), 55, 69)
            case .iphoneSE: (CGSize(width: 22, height: 84), 0, 58)
            case .ipad: (CGSize(width: 36, height: 36), 18, 54)
            }
        self.device = device
        screen = CGRect(origin: .zero, size: device.size)
        body = screen.insetBy(dx: -bezel.width, dy: -bezel.height)
    }

    /// A scene inside the device, in the window's coordinates. The scene is clipped to whole pixels and the bezel is
    /// painted over its edges, since any other clip would cost layers.
    func framing(_ scene: DisplayList, on background: RGBA, transform: CGAffineTransform, scale: Double) -> DisplayList
    {
        let visible = Path(screen.insetBy(dx: -2, dy: -2).applying(transform).snapped(toScale: scale))
        let inside: DisplayList = [
            DisplayItem(.fill(visible, FillStyle(), .color(background))),
            DisplayItem(.group(.plain, scene), transform: transform),
        ]
        return [
            DisplayItem(.group(.clip(visible, FillStyle()), inside)),
            DisplayItem(.group(.plain, casing(on: Theme.sidebarBackground)), transform: transform),
        ]
    }

    /// A scene inside the device, for an export, whose background may be clear.
    func enclosing(_ scene: DisplayList, on background: RGBA) -> DisplayList {
        let visible = Path(roundedRect: screen.insetBy(dx: -2, dy: -2), cornerRadius: screenRadius, style: .continuous)
        let inside: DisplayList = [DisplayItem(.fill(visible, FillStyle(), .color(background)))] + scene
        return [DisplayItem(.group(.clip(visible, FillStyle()), inside))] + casing(on: .clear)
    }

    private func casing(on surroundings: RGBA) -> DisplayList {
        func fill(_ path: Path, _ color: RGBA) -> DisplayItem {
            DisplayItem(.fill(path, FillStyle(eoFill: true), .color(color)))
        }
        func capsule(width: CGFloat, height: CGFloat, top: CGFloat) -> Path {
            Capsule().path(in: CGRect(x: screen.midX - width / 2, y: top, width: width, height: height))
        }
        let black = RGBA(hex: 0x050507)
        let metal = RGBA(hex: 0x585B6E)
        let rim = Path(roundedRect: body, cornerRadius: bodyRadius, style: .continuous)
        var bezel: Path = rim
        bezel.addPath(
            Path(roundedRect: screen, cornerRadius: screenRadius, style: .continuous))
        var items: DisplayList = [
            fill(bezel, black),
            DisplayItem(.stroke(rim, StrokeStyle(lineWidth: 3), .color(metal))),
        ]
        if device == .iphone {
            // The screen's square corners reach past the rounded body.
            var corners = Path(screen.insetBy(dx: -8, dy: -8))
            corners.addPath(
                Path(roundedRect: screen.insetBy(dx: -1, dy: -1), cornerRadius: screenRadius, style: .continuous))
            items.insert(fill(corners, surroundings), at: 0)
            items.append(fill(capsule(width: 124, height: 36, top: 11), black))
        }
        if device == .iphoneSE {
            let button: Path = capsule(width: 56, height: 56, top: screen.maxY + 14)
            items.append(DisplayItem(.stroke(button, StrokeStyle(lineWidth: 2), .color(metal))))
            items.append(fill(capsule(width: 60, height: 6, top: -44), metal))
        } else {
            items.append(
                fill(capsule(width: screen.width / 3, height: 5, top: screen.maxY - 13), RGBA(hex: 0x8E8E93)))
        }
        return items
    }
}
