import SwiftUI

/// A timing curve's plot, with a handle for each control point.
struct CurveEditor: View {
    @Binding var curve: CurveRecipe

    /// Beyond 0 to 1, so that a curve can wind up and overshoot.
    private let range: ClosedRange<Double> = -0.35...1.35

    var body: some View {
        let unitCurve: UnitCurve = curve.unitCurve
        let duration: Double = curve.duration

        MotionPlot(seconds: duration, end: duration, range: range, color: .pink) { unitCurve.value(at: $0 / duration) }
            .overlay {
                GeometryReader { geometry in
                    let axes = PlotAxes(size: geometry.size, seconds: 1, range: range)

                    handle("first handle", $curve.first, from: axes.point(time: 0, value: 0), axes: axes)
                    handle("second handle", $curve.second, from: axes.point(time: 1, value: 1), axes: axes)
                }
            }
    }

    @ViewBuilder
    private func handle(_ name: String, _ control: Binding<UnitPoint>, from anchor: CGPoint, axes: PlotAxes)
        -> some View
    {
        let position: CGPoint = axes.point(time: control.wrappedValue.x, value: control.wrappedValue.y)

        Path { $0.addLines([anchor, position]) }
            .stroke(.pink.opacity(0.45), lineWidth: 2)
        Circle()
            .fill(.white)
            .overlay(Circle().strokeBorder(.pink, lineWidth: 3))
            .frame(width: 20, height: 20)
            .accessibilityIdentifier(name)
            .position(position)
            .gesture(
                DragGesture(minimumDistance: 0).onChanged { drag in
                    let (time, value): (Double, Double) = axes.reading(at: drag.location)
                    control.wrappedValue = UnitPoint(x: time, y: value)
                })
    }
}
