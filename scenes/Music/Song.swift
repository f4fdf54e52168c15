import SwiftUI

struct Song: Identifiable, Equatable {
    static let all: [Song] = [
        Song(id: 0, title: "Low Sun", style: "Ambient", skyHue: 0.78, glowHue: 0.06),
        Song(id: 1, title: "Harbour Lights", style: "Piano", skyHue: 0.62, glowHue: 0.5),
        Song(id: 2, title: "Dunes", style: "Guitar", skyHue: 0.98, glowHue: 0.12),
        Song(id: 3, title: "Far North", style: "Strings", skyHue: 0.53, glowHue: 0.36),
        Song(id: 4, title: "Afterglow", style: "Synthesizer", skyHue: 0.7, glowHue: 0.92),
        Song(id: 5, title: "First Light", style: "Choir", skyHue: 0.58, glowHue: 0.1),
    ]

    let id: Int
    let title: String
    let style: String
    let skyHue: Double
    let glowHue: Double

    var sky: Color { Color(hue: skyHue, saturation: 0.7, brightness: 0.55) }
    var glow: Color { Color(hue: glowHue, saturation: 0.6, brightness: 1) }

    func neighbor(_ step: Int) -> Song { Song.all[(id + step + Song.all.count) % Song.all.count] }
}

/// A sun behind hills. Each song has other colours and other hills, and a change of song animates both.
struct Cover: View {
    let song: Song

    var body: some View {
        ZStack {
            LinearGradient(colors: [song.sky, song.glow], startPoint: .top, endPoint: UnitPoint(x: 0.5, y: 0.7))
            Circle().fill(.white.opacity(0.9)).scaleEffect(0.3, anchor: UnitPoint(x: 0.5 + 0.2 * cos(phase), y: 0.45))
            ForEach(0..<3) { row in
                Hills(top: 0.6 + 0.12 * Double(row), phase: phase + 2.2 * Double(row))
                    .fill(song.sky.mix(with: .black, by: 0.22 * Double(row)))
            }
        }
        .clipShape(RoundedRectangle(cornerRadius: 12))
    }

    private var phase: Double { 1.9 * Double(song.id) }
}

private struct Hills: Shape {
    /// As a fraction of the height.
    let top: Double
    var phase: Double

    var animatableData: Double {
        get { phase }
        set { phase = newValue }
    }

    func path(in rect: CGRect) -> Path {
        let ridge: [CGPoint] = (0...40).map { step in
            let across: Double = Double(step) / 40
            return CGPoint(x: rect.width * across, y: rect.height * (top + 0.05 * sin(6 * across + phase)))
        }
        return Path { path in
            path.addLines(ridge + [CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: rect.minX, y: rect.maxY)])
            path.closeSubpath()
        }
    }
}
