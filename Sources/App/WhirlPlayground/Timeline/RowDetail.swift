/// What unfolds beneath the chosen row: its timing curve with the handles, and the values that it drives.
struct RowDetail: View {
    let timeline: TimelineModel
    let layout: TimelineLayout
    /// Where this view starts in the layout.
    let top: CGFloat

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            if let frame: CGRect = layout.curveFrame {
                CurveEditor(frame: frame, handles: layout.handles, top: top, hot: timeline.hit?.part).frame(
                    height: TimelineLayout.curveHeight)
            }
            ValueRows(timeline: timeline, nameWidth: layout.axis.origin)
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        .background(Color.white.opacity(0.03))
    }
}

private struct CurveEditor: View {
    let frame: CGRect
    let handles: [CGPoint]
    let top: CGFloat
    let hot: TimelineLayout.Part?

    var body: some View {
        let ends: [CGPoint] = [CGPoint(x: frame.minX, y: frame.maxY), CGPoint(x: frame.maxX, y: frame.minY)]
        ZStack(alignment: .topLeading) {
            Path(frame).stroke(.white.opacity(0.1))
            Path { path in
                for (end, handle) in zip(ends, handles) { path.addLines([end, handle]) }
            }
            .stroke(Theme.mark.opacity(0.6))
            Path { path in
                path.move(to: ends[0])
                path.addCurve(to: ends[1], control1: handles[0], control2: handles[1])
            }
            .stroke(Theme.text, style: StrokeStyle(lineWidth: 2, lineCap: .round))
            ForEach(handles.indices, id: \.self) { index in
                let side: CGFloat = hot == .controlPoint(index) ? 13 : 9
                Circle().fill(Theme.mark).frame(width: side, height: side).position(handles[index])
            }
        }
        .offset(y: -top)
    }
}

/// A view of its own, so that only it is evaluated as the values move.
private struct ValueRows: View {
    let timeline: TimelineModel
    let nameWidth: CGFloat

    var body: some View {
        ForEach(timeline.values.indices, id: \.self) { index in
            let reading: ValueReading = timeline.values[index]
            HStack(spacing: 0) {
                HStack(spacing: 5) {
                    Text(verbatim: reading.view).foregroundStyle(Theme.faint)
                    Text(verbatim: reading.name).truncationMode(.head).layoutPriority(1)
                }
                .padding(.leading, 26).padding(.trailing, 8).frame(width: nameWidth, alignment: .leading)
                QuantityLabel(quantity: reading.value).frame(minWidth: 190, alignment: .leading).layoutPriority(1)
                Text(verbatim: "\(reading.from.text)  →  \(reading.to.text)").monospaced().foregroundStyle(Theme.faint)
            }
            .font(.system(size: 11)).lineLimit(1).frame(height: TimelineLayout.valueHeight)
        }
    }
}

/// A number, a frame, or a colour with its swatch.
struct QuantityLabel: View {
    let quantity: ValueReading.Quantity

    var body: some View {
        HStack(spacing: 5) {
            if case .color(let color) = quantity {
                RoundedRectangle(cornerRadius: 3).fill(Color(rgba: color)).frame(width: 11, height: 11)
            }
            Text(verbatim: quantity.text).monospaced()
        }
    }
}

extension ValueReading.Quantity {
    var text: String {
        switch self {
        case .number(let number): return number.readout
        case .frame(let frame):
            return "\(frame.minX.native.readout), \(frame.minY.native.readout)  \(frame.size.readout)"
        case .color(let color):
            let channels: [Double] = [color.red, color.green, color.blue] + (color.alpha < 1 ? [color.alpha] : [])
            return "#" + channels.map { String(format: "%02X", Int(($0 > 0 ? min($0, 1) : 0) * 255 + 0.5)) }.joined()
        }
    }
}

extension Double {
    /// With as many decimals as the eye can follow: two below 10, and one above.
    var readout: String {
        let steps: Double = abs(self) < 10 ? 100 : 10
        return ((self * steps).rounded() / steps + 0).brief
    }
}

extension CGSize {
    var readout: String { "\(width.native.readout) × \(height.native.readout)" }
}
