import SwiftUI

/// A motion from 0 to 1 plotted against time, beside a ball that makes it, over and over.
struct MotionPlot: View {
    static let height: Double = 330

    /// The length of the time axis.
    var seconds: Double
    /// When the motion is over.
    var end: Double
    var range: ClosedRange<Double>
    var color: Color
    var peak: (time: Double, value: Double)?
    var value: (_ time: Double) -> Double

    var body: some View {
        GeometryReader { geometry in
            let axes = PlotAxes(size: geometry.size, seconds: seconds, range: range)

            chart(axes)
            TimelineView(.animation) { timeline in
                let time: Double = min(
                    end, timeline.date.timeIntervalSinceReferenceDate.truncatingRemainder(dividingBy: end + 0.6))
                let point: CGPoint = axes.point(time: time, value: value(time))

                Circle().fill(color).frame(width: 10, height: 10).position(point)
                Circle().fill(color).frame(width: 26, height: 26).position(x: axes.trackX, y: point.y)
            }
        }
        .frame(height: Self.height)
        .background(color.opacity(0.06), in: RoundedRectangle(cornerRadius: 16))
    }

    private func chart(_ axes: PlotAxes) -> some View {
        Canvas { context, _ in
            func rule(_ points: CGPoint..., dash: [CGFloat] = []) {
                context.stroke(
                    Path { $0.addLines(points) }, with: .color(.gray.opacity(0.5)), style: StrokeStyle(dash: dash))
            }
            func label(_ text: String, at point: CGPoint) {
                context.draw(Text(text).font(.footnote).foregroundStyle(.secondary), at: point)
            }

            let start: CGPoint = axes.point(time: 0, value: 0)
            let finish: CGPoint = axes.point(time: end, value: 1)
            rule(start, axes.point(time: seconds, value: 0))
            rule(axes.point(time: 0, value: 1), axes.point(time: seconds, value: 1), dash: [4, 4])
            rule(CGPoint(x: finish.x, y: start.y), finish, dash: [4, 4])
            label(String(format: "%.2f s", end), at: CGPoint(x: finish.x, y: start.y + 14))
            if let peak {
                let top: CGPoint = axes.point(time: peak.time, value: peak.value)
                rule(top, CGPoint(x: top.x, y: finish.y))
                label(String(format: "+%.1f%%", 100 * (peak.value - 1)), at: CGPoint(x: top.x, y: top.y - 16))
            }

            let track = CGRect(x: axes.trackX - 3, y: finish.y, width: 6, height: start.y - finish.y)
            context.fill(Capsule().path(in: track), with: .color(color.opacity(0.2)))

            let times: [Double] = (0...400).map { seconds * Double($0) / 400 }
            let curve = Path { $0.addLines(times.map { axes.point(time: $0, value: value($0)) }) }
            var area: Path = curve
            area.addLine(to: axes.point(time: seconds, value: 0))
            context.fill(area, with: .color(color.opacity(0.08)))
            context.stroke(
                curve, with: .color(color), style: StrokeStyle(lineWidth: 3, lineCap: .round, lineJoin: .round))
        }
    }
}

/// Converts between a plot's numbers and its points.
struct PlotAxes {
    /// Where the ball runs.
    let trackX: Double

    private let area: CGRect
    private let seconds: Double
    private let range: ClosedRange<Double>

    init(size: CGSize, seconds: Double, range: ClosedRange<Double>) {
        trackX = size.width - 32
        area = CGRect(x: 24, y: 16, width: size.width - 96, height: size.height - 32)
        self.seconds = seconds
        self.range = range
    }

    func point(time: Double, value: Double) -> CGPoint {
        let height: Double = (value - range.lowerBound) / (range.upperBound - range.lowerBound)
        return CGPoint(x: area.minX + area.width * time / seconds, y: area.maxY - area.height * height)
    }

    /// The time and the value at a point, or at the nearest one in the plot.
    func reading(at point: CGPoint) -> (time: Double, value: Double) {
        let across: Double = min(1, max(0, (point.x - area.minX) / area.width))
        let up: Double = min(1, max(0, (area.maxY - point.y) / area.height))
        return (across * seconds, range.lowerBound + up * (range.upperBound - range.lowerBound))
    }
}
