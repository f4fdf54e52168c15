/// Gives the chosen view's size, opacity and transform at this moment, and what is animating it. It keeps to the corner of
/// the stage that is farthest from the click.
struct PickedViewCard: View {
    private static let causeLimit: Int = 4

    let picker: ViewPicker
    let stage: Stage

    var body: some View {
        if let view: ViewDescription = picker.chosen {
            VStack(alignment: .leading, spacing: 8) {
                heading(of: view)
                if picker.isOnScreen {
                    figures(of: view)
                    ForEach(picker.causes.indices.prefix(Self.causeLimit), id: \.self) { cause(picker.causes[$0]) }
                } else {
                    Text("It is not on screen at this moment").foregroundStyle(Theme.faint)
                }
            }
            .font(.system(size: 11)).lineLimit(1).padding(.horizontal, 12).padding(.vertical, 9).frame(
                minWidth: 200, maxWidth: 330, alignment: .leading
            ).fixedSize().panel().padding(
                10
            )
            .frame(
                minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity,
                alignment: stage.corner(farthestFrom: picker.anchor))
        }
    }

    private func heading(of view: ViewDescription) -> some View {
        VStack(alignment: .leading, spacing: 3) {
            HStack(spacing: 8) {
                Text(verbatim: view.type).font(.system(size: 13, weight: .semibold)).layoutPriority(1)
                if let line: SourceLine = picker.line { link(line.text) { picker.showCode(at: line) } }
                Spacer(minLength: 0)
                link("×", action: picker.dismiss).font(.system(size: 15))
            }
            HStack(spacing: 12) {
                if let outer: ViewDescription = picker.views.dropFirst(picker.level + 1).first {
                    link("Out to " + outer.type) { picker.step(to: picker.level + 1) }
                }
                if picker.level > 0 {
                    link("In to " + picker.views[picker.level - 1].type) { picker.step(to: picker.level - 1) }
                }
            }
        }
    }

    private func figures(of view: ViewDescription) -> some View {
        VStack(spacing: 3) {
            figure("Size", view.bounds.size.readout + (view.isTruncated ? ", cut short" : ""))
            figure("Centre", "\(view.frame.midX.native.readout), \(view.frame.midY.native.readout)")
            figure("Opacity", view.opacity.readout)
            figure("Transform", Self.text(of: view.transform))
        }
    }

    private func figure(_ name: String, _ value: String) -> some View {
        HStack(spacing: 0) {
            Text(name).foregroundStyle(Theme.faint).frame(width: 68, alignment: .leading)
            Text(verbatim: value).monospaced()
            Spacer(minLength: 0)
        }
    }

    private func cause(_ cause: ViewPicker.Cause) -> some View {
        VStack(alignment: .leading, spacing: 1) {
            HStack(spacing: 6) {
                Text(verbatim: cause.reading.name).truncationMode(.head)
                QuantityLabel(quantity: cause.reading.value).layoutPriority(1)
            }
            .foregroundStyle(Theme.mark)
            HStack(spacing: 4) {
                Text(verbatim: "from \(cause.name)" + (cause.line == nil ? "" : " at")).foregroundStyle(Theme.faint)
                if let line: SourceLine = cause.line { link(line.text) { picker.showCode(at: line) } }
            }
        }
    }

    private func link(_ title: String, action: @escaping () -> Void) -> some View {
        Pressable(isFocusable: false, action: action) { controlState in
            Text(verbatim: title).truncationMode(.middle).foregroundStyle(controlState.isHovered ? .white : Theme.link)
        }
    }

    /// The scale and the angle that the effects add up to.
    private static func text(of transform: ProjectionTransform) -> String {
        guard let matrix: CGAffineTransform = transform.affine else { return "perspective" }
        let across: Double = hypot(matrix.a, matrix.b).native
        let down: Double = across > 0 ? (matrix.a * matrix.d - matrix.b * matrix.c).native / across : 0
        let scale: String = across.readout == down.readout ? across.readout : "\(across.readout) × \(down.readout)"
        let angle: String = Angle(radians: atan2(matrix.b, matrix.a).native).degrees.readout
        let parts: [String] = (scale == "1" ? [] : ["scale " + scale]) + (angle == "0" ? [] : [angle + "°"])
        return parts.isEmpty ? "none" : parts.joined(separator: ", ")
    }
}
