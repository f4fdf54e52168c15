import WhirlSourceIndex

/// What floats beside a handle while it is dragged: the plot of a spring or a curve, or the colours within reach.
struct HandlePreview: View {
    private enum Content {
        case plot(Animation, saved: Animation?)
        case names(chosen: Int)
        case hues(HSB)
    }

    private let content: Content

    /// Nil for a plain number.
    init?(_ handle: Handle, in draft: Draft) {
        if case .literal(let index) = handle, let animation: Animation = draft.animation(around: index) {
            content = .plot(animation, saved: Draft(draft.document).animation(around: index))
        } else if case .literal(let index) = handle, draft.document.outline.literals[index].kind == .colorName {
            content = .names(chosen: Int(draft.value(ofLiteral: index)))
        } else if let color: RGBA = draft.color(of: handle) {
            content = .hues(HSB(color))
        } else {
            return nil
        }
    }

    var size: CGSize {
        if case .plot = content { CGSize(width: 250, height: 140) } else { CGSize(width: 234, height: 34) }
    }

    var body: some View {
        Group {
            switch content {
            case .plot(let animation, let saved): AnimationPlot(animation: animation, saved: saved).padding(12)
            case .names(let chosen):
                HStack(spacing: 3) {
                    ForEach(Literal.colorNames.indices, id: \.self) { index in
                        dot(
                            Color(rgba: (try? RGBA(text: Literal.colorNames[index])) ?? .clear),
                            isChosen: index == chosen)
                    }
                }
            case .hues(let color):
                let hues: [Color] = (0...12).map {
                    Color(hue: Double($0) / 12, saturation: color.saturation, brightness: color.brightness)
                }
                Capsule().fill(LinearGradient(colors: hues, startPoint: .leading, endPoint: .trailing)).frame(
                    width: 204, height: 8
                )
                .overlay { dot(Color(rgba: color.rgba), isChosen: true).offset(x: 204 * (color.hue - 0.5)) }
            }
        }
        .frame(width: size.width, height: size.height).panel(cornerRadius: 10)
    }

    private func dot(_ color: Color, isChosen: Bool) -> some View {
        Circle().fill(color).strokeBorder(.white.opacity(isChosen ? 1 : 0.15), lineWidth: isChosen ? 2 : 1)
            .frame(width: isChosen ? 18 : 11, height: isChosen ? 18 : 11)
    }
}

/// An animation's progress against time, over that of the file's own version.
private struct AnimationPlot: View {
    private static let sampleCount: Int = 160

    let animation: Animation
    let saved: Animation?

    var body: some View {
        // The file's version sets the scale until the new one outgrows it, so that a change of duration shows.
        let shown = ResolvedAnimation(animation)
        let earlier = ResolvedAnimation(saved ?? animation)
        let length: Double = min(shown.duration, 10)
        let span: Double = max(1.3 * min(earlier.duration, 10), length, 0.01)
        let curves: [[Double]] = [shown, earlier].map { animation in
            (0...Self.sampleCount).map {
                max(-4, min(animation.progress(after: span * Double($0) / Double(Self.sampleCount)), 5))
            }
        }
        let range: ClosedRange<Double> = min(0, curves.joined().min() ?? 0)...max(1.15, curves.joined().max() ?? 1)
        let overshoot = Int((100 * ((curves[0].max() ?? 1) - 1)).rounded())
        VStack(spacing: 6) {
            ZStack {
                Graph(values: [0, 0], range: range).stroke(.white.opacity(0.14))
                Graph(values: [1, 1], range: range).stroke(.white.opacity(0.25), style: StrokeStyle(dash: [3, 3]))
                Graph(values: curves[1], range: range).stroke(.white.opacity(0.28), lineWidth: 1.5)
                Graph(values: curves[0], range: range).stroke(
                    Theme.mark, style: StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round))
            }
            HStack {
                Text(overshoot > 0 ? "Overshoots by \(overshoot)%" : "No overshoot")
                Spacer()
                Text(length < 10 ? String(format: "Ends in %.2f s", length) : "Goes on past 10 s")
            }
            .font(.system(size: 11)).foregroundStyle(Theme.faint)
        }
    }
}

/// A line through some values.
struct Graph: Shape {
    /// At even steps from left to right.
    let values: [Double]
    let range: ClosedRange<Double>

    func path(in rect: CGRect) -> Path {
        Path { path in
            path.addLines(
                values.enumerated().map { index, value in
                    let height: Double = (value - range.lowerBound) / (range.upperBound - range.lowerBound)
                    return CGPoint(
                        x: rect.minX + rect.width * Double(index) / Double(values.count - 1),
                        y: rect.maxY - rect.height * height)
                })
        }
    }
}
