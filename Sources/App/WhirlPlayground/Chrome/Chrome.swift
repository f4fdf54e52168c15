/// The root view of the window. The interface is written with the same views as any scene, and the scene is a
/// `Viewport` among them.
struct Chrome: View {
    let model: PlaygroundModel

    var body: some View {
        Group {
            if model.isBare {
                besideExportPanel(StageAndPanels(model: model, stage: stage))
            } else if let gallery: Gallery = model.gallery, model.selection == nil {
                GalleryPage(model: model, gallery: gallery)
            } else {
                workspace
            }
        }
        .overlay { if model.panels.contains(.help) { HelpPanel(model: model) } }
        .overlay { if case .asking(let failure) = model.closing { ClosingPanel(model: model, failure: failure) } }
        .font(.system(size: 13)).foregroundStyle(Theme.text).tint(Theme.accent).colorScheme(.dark)
    }

    private var workspace: some View {
        GeometryReader { window in
            // The bundled scenes are large, so with their code open the sidebar folds sooner.
            let room: CGFloat = window.size.width - (model.gallery != nil && model.code.isOpen ? 520 : 0)
            let hasSidebar: Bool = model.scenes.count > 1 && model.sidebar.isShown(in: room)
            let isInline: Bool = hasSidebar && window.size.width >= 640
            let isCompact: Bool = window.size.width - (isInline ? Sidebar.width : 0) < 640
            HStack(spacing: 0) {
                if isInline { Sidebar(model: model) }
                VStack(spacing: 0) {
                    Header(model: model, hasSidebar: isInline, isCompact: isCompact).frame(height: 76, alignment: .top)
                        .zIndex(1)
                    // Above the stage and not over it, where it would hide the sliders whose cost it shows.
                    if model.panels.contains(.frameRate) {
                        FrameRatePanel(model: model).padding(.bottom, 10).frame(
                            minWidth: 0, maxWidth: .infinity, alignment: .leading)
                    }
                    besideExportPanel(StageAndPanels(model: model, stage: stage.roundedByPainting(radius: 12)))
                    TransportBar(model: model, isCompact: isCompact).frame(height: 60)
                }
                .padding(.horizontal, isCompact ? 10 : 20)
            }
            .overlay(alignment: .leading) { if hasSidebar, !isInline { Sidebar(model: model) } }
        }
    }

    private func besideExportPanel(_ content: some View) -> some View {
        HStack(spacing: 10) {
            content
            if model.panels.contains(.export) { ExportPanel(model: model) }
        }
    }

    private var stage: some View {
        Viewport(draw: { _ in model.stage.picture }, receive: model.sendToScene)
            .onGeometryChange(for: CGRect.self) {
                $0.frame(in: .global)
            } action: {
                model.stage.layout.frame = $0.snapped(toScale: model.window.scale)
            }
            .overlay { PickedViewCard(picker: model.picker, stage: model.stage) }
            .overlay(alignment: .topTrailing) {
                if model.isBare, model.panels.contains(.frameRate) { FrameRatePanel(model: model).padding(12) }
            }
            .overlay { BuildPanel(model: model).padding(16).allowsHitTesting(false) }
            .overlay(alignment: .topLeading) { if model.isBare { Toast(model: model).padding(8) } }
    }
}

/// The status in a window that has no header to show it in. It keeps to the corner, where a centred scene has least.
private struct Toast: View {
    let model: PlaygroundModel

    var body: some View {
        if let status: String = model.status {
            Text(status).font(.system(size: 12)).lineLimit(2).padding(.horizontal, 10).padding(.vertical, 5)
                .panel(cornerRadius: 8).allowsHitTesting(false)
        }
    }
}
