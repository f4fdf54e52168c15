import Foundation
import WhirlGeometry

/// The centre lines of a drawing, in sixteenths of an em. As a literal it is SVG path data.
struct Figure: ExpressibleByStringLiteral {
    let path: Path

    private init(_ path: Path) {
        self.path = path
    }

    init(stringLiteral data: String) {
        guard let path = Path(svgData: data) else { preconditionFailure("\(data) is not path data") }
        self.path = path
    }

    static func circle(_ radius: Double, x: Double = 0, y: Double = 0) -> Figure {
        oval(2 * radius, 2 * radius, x: x, y: y)
    }

    static func oval(_ width: Double, _ height: Double, x: Double = 0, y: Double = 0) -> Figure {
        Figure(Path(ellipseIn: CGRect(x: x - width / 2, y: y - height / 2, width: width, height: height)))
    }

    static func box(_ width: Double, _ height: Double, radius: Double = 1.8, x: Double = 0, y: Double = 0) -> Figure {
        let rect = CGRect(x: x - width / 2, y: y - height / 2, width: width, height: height)
        return Figure(Path(roundedRect: rect, cornerRadius: radius, style: .circular))
    }

    /// An arc about the origin, between angles in degrees clockwise from the right.
    static func arc(_ radius: Double, from start: Double, to end: Double) -> Figure {
        Figure(
            Path {
                $0.addRelativeArc(
                    center: .zero, radius: radius, startAngle: .degrees(start), delta: .degrees(end - start))
            })
    }

    /// A polygon with rounded corners, the first of them at the top, which take their distances from `radii` in turn.
    static func polygon(_ count: Int, radii: Double..., rounding: Double = 0.8) -> Figure {
        func corner(_ index: Int) -> Vector {
            Vector(angle: 2 * .pi * Double(index) / Double(count) - .pi / 2) * radii[index % radii.count]
        }
        var path = Path()
        path.move(to: CGPoint((corner(0) + corner(1)) / 2))
        for index in 1...count {
            path.addArc(tangent1End: CGPoint(corner(index)), tangent2End: CGPoint(corner(index + 1)), radius: rounding)
        }
        path.closeSubpath()
        return Figure(path)
    }

    /// Upright lines of these heights, side by side.
    static func bars(_ heights: Double..., pitch: Double) -> Figure {
        var path = Path()
        for (index, height) in heights.enumerated() {
            let x: Double = (Double(index) - Double(heights.count - 1) / 2) * pitch
            path.addLines([CGPoint(x: x, y: -height / 2), CGPoint(x: x, y: height / 2)])
        }
        return Figure(path)
    }

    static func + (lhs: Figure, rhs: Figure) -> Figure {
        var path: Path = lhs.path
        path.addPath(rhs.path)
        return Figure(path)
    }

    /// Copies at equal angles about the origin.
    func around(_ count: Int) -> Figure {
        copies((0..<count).map { CGAffineTransform(rotationAngle: 2 * .pi * Double($0) / Double(count)) })
    }

    /// Copies in columns and rows, centred on the figure.
    func grid(_ columns: Int, _ rows: Int, pitch: Double, rowPitch: Double? = nil) -> Figure {
        copies(
            (0..<columns * rows).map {
                let place = Vector(Double($0 % columns), Double($0 / columns))
                let offset: Vector = place - Vector(Double(columns - 1), Double(rows - 1)) / 2
                return CGAffineTransform(translationX: offset.x * pitch, y: offset.y * (rowPitch ?? pitch))
            })
    }

    /// The figure and its mirror image.
    var symmetric: Figure { copies([.identity, CGAffineTransform(scaleX: -1, y: 1)]) }

    private func copies(_ transforms: [CGAffineTransform]) -> Figure {
        Figure(transforms.reduce(into: Path()) { $0.addPath(path, transform: $1) })
    }
}
