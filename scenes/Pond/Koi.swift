import SwiftUI

/// A fish that swims round and round the pond.
struct Koi {
    static let all: [Koi] = [
        Koi(skin: .cream, patches: .vermilion, reach: 215, lapsPerMinute: 2.1, start: 0.6, length: 150),
        Koi(skin: .gold, patches: .cream, reach: 150, lapsPerMinute: -2.7, start: 2.3, length: 118),
        Koi(skin: .vermilion, patches: .cream, reach: 185, lapsPerMinute: 2.4, start: 3.9, length: 132),
    ]

    let skin: Color
    let patches: Color
    /// How far from the middle it swims.
    let reach: Double
    let lapsPerMinute: Double
    let start: Double
    let length: Double

    /// A point of the fish, from the middle of the pond.
    /// - Parameters:
    ///   - along: 0 is the nose and 1 the root of the tail.
    ///   - side: the distance from the spine, as a fraction of the length.
    func point(along: Double, side: Double, at time: Double) -> CGPoint {
        // The body trails along the way that the nose has swum, and a wave runs down it.
        let trailing: Double = along * length / reach * (lapsPerMinute > 0 ? 1 : -1)
        let angle: Double = start + 2 * .pi * lapsPerMinute * time / 60 - trailing
        let sway: Double = 0.05 * along * sin(4.5 * along - 4 * time + start)
        let radius: Double = reach + length * (side + sway)
        return CGPoint(x: 1.1 * radius * cos(angle), y: 0.85 * radius * sin(angle))
    }
}

struct KoiView: View {
    let koi: Koi
    let time: Double

    var body: some View {
        Canvas { context, size in
            context.translateBy(x: size.width / 2, y: size.height / 2)
            let body: Path = outline { turn in
                let along: Double = (1 - cos(turn)) / 2
                return (1.04 * along, (0.15 - 0.13 * along) * sin(turn))
            }
            context.fill(body.offsetBy(dx: 14, dy: 20), with: .color(.black.opacity(0.18)))
            for side in [-1.0, 1.0] {
                context.fill(fin(from: 0.22, to: 0.42, spread: 0.27 * side), with: .color(koi.skin.opacity(0.55)))
                context.fill(fin(from: 0.55, to: 0.7, spread: 0.15 * side), with: .color(koi.skin.opacity(0.55)))
                context.fill(fin(from: 0.95, to: 1.3, spread: 0.12 * side), with: .color(koi.skin.opacity(0.65)))
            }
            context.fill(body, with: .color(koi.skin))
            for (along, side, radius) in [
                (0.17, 0.005, 0.055), (0.4, -0.02, 0.075), (0.6, 0.015, 0.05), (0.78, 0, 0.03),
            ] {
                context.fill(spot(along: along, side: side, radius: radius), with: .color(koi.patches))
            }
            for side in [-0.05, 0.05] {
                context.fill(spot(along: 0.075, side: side, radius: 0.01), with: .color(.black.opacity(0.8)))
            }
        }
    }

    private func fin(from root: Double, to tip: Double, spread: Double) -> Path {
        outline { turn in
            let out: Double = (1 - cos(turn)) / 2
            let width: Double = 0.09 * out * sin(turn)
            return (
                root + (tip - root) * out + width * abs(spread) * 4, spread * out - width * (spread > 0 ? 0.6 : -0.6)
            )
        }
    }

    private func spot(along: Double, side: Double, radius: Double) -> Path {
        outline { turn in
            let wobble: Double = radius * (1 + 0.12 * sin(3 * turn + 20 * along))
            return (along + 1.4 * wobble * cos(turn), side + wobble * sin(turn))
        }
    }

    /// A closed curve that is given in the fish's own terms, and so bends with it.
    private func outline(_ place: (_ turn: Double) -> (along: Double, side: Double)) -> Path {
        let points: [CGPoint] = (0..<48).map { step in
            let (along, side) = place(2 * .pi * Double(step) / 48)
            return koi.point(along: along, side: side, at: time)
        }
        return Path { path in
            path.addLines(points)
            path.closeSubpath()
        }
    }
}

extension Color {
    fileprivate static let cream: Color = Color(red: 0.98, green: 0.95, blue: 0.88)
    fileprivate static let vermilion: Color = Color(red: 0.93, green: 0.31, blue: 0.13)
    fileprivate static let gold: Color = Color(red: 0.98, green: 0.7, blue: 0.2)
}
