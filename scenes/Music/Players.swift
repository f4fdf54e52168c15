import SwiftUI

struct MiniPlayer: View {
    let song: Song
    @Binding var isPlaying: Bool
    let namespace: Namespace.ID
    let open: @MainActor () -> Void

    var body: some View {
        HStack(spacing: 12) {
            Button(action: open) {
                HStack(spacing: 12) {
                    Color.clear
                        .matchedGeometryEffect(id: "cover", in: namespace)
                        .frame(width: 44, height: 44)
                    Text(song.title).font(.headline)
                    Spacer()
                }
                .contentShape(Rectangle())
            }
            .accessibilityLabel("Open Player")
            PlayButton(isPlaying: $isPlaying).font(.title2)
        }
        .padding(12)
        .padding(.trailing, 8)
        .background { Color.clear.matchedGeometryEffect(id: "panel", in: namespace) }
        .padding(14)
    }
}

struct FullPlayer: View {
    @Binding var song: Song
    @Binding var isPlaying: Bool
    let namespace: Namespace.ID
    let close: @MainActor () -> Void

    var body: some View {
        VStack(spacing: 26) {
            Button(action: close) {
                Image(systemName: "chevron.down").font(.title3.bold()).frame(width: 80, height: 30)
            }
            .foregroundStyle(.secondary)
            .accessibilityLabel("Close Player")
            Color.clear
                .matchedGeometryEffect(id: "cover", in: namespace)
                .frame(width: 260, height: 260)
            VStack(spacing: 4) {
                Text(song.title).font(.title2.bold())
                Text(song.style).foregroundStyle(.secondary)
            }
            LevelBars(count: 28, level: isPlaying ? 1 : 0).foregroundStyle(song.glow).frame(width: 260, height: 40)
            HStack(spacing: 48) {
                skipButton("Previous", symbol: "backward.fill", by: -1)
                PlayButton(isPlaying: $isPlaying).font(.system(size: 40)).frame(width: 44, height: 44)
                skipButton("Next", symbol: "forward.fill", by: 1)
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background { Color.clear.matchedGeometryEffect(id: "panel", in: namespace) }
    }

    private func skipButton(_ title: String, symbol: String, by step: Int) -> some View {
        Button {
            withAnimation(.smooth) { song = song.neighbor(step) }
        } label: {
            Image(systemName: symbol).font(.title)
        }
        .accessibilityLabel(title)
    }
}

/// The background of both players.
struct Panel: View {
    let song: Song

    var body: some View {
        let tints: [Color] = [song.sky.mix(with: .black, by: 0.3), song.sky.mix(with: .black, by: 0.65)]
        RoundedRectangle(cornerRadius: 26)
            .fill(LinearGradient(colors: tints, startPoint: .top, endPoint: .bottom))
    }
}

private struct PlayButton: View {
    @Binding var isPlaying: Bool

    var body: some View {
        Button {
            withAnimation(.bouncy) { isPlaying.toggle() }
        } label: {
            Image(systemName: isPlaying ? "pause.fill" : "play.fill").contentTransition(.symbolEffect(.replace))
        }
        .accessibilityLabel(isPlaying ? "Pause" : "Play")
    }
}
