var P,Io,ks,ve,to,_t,Bo,ft,Ho,ro,oo,Uo,Ze=Symbol.for("pv"),xt={},wt=[],Cs=/^m(i|n|o|s|text|space)$/,zo=Array.isArray,Ko=wt.slice,Me=Object.assign;function Pe(e){e&&e.parentNode&&e.remove()}function ht(e,t,o,r,i){var s={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ze,__v:i||++Io,__i:-1,__u:0};return!i&&P.vnode&&P.vnode(s),s}function y(e){return e.children}function gt(e,t){this.props=e,this.context=t,this.__g=0}function Ee(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ee(e.__,e.__i+1)}function no(e){(8&e.__g||(e.__g|=8,ve.push(e),_t++))&&to==P.debounceRendering||((to=P.debounceRendering)||queueMicrotask)(Wo)}function Wo(){try{for(var e,t,o,r,i,s,a,l=1;ve.length;)if(P.__k&&P.__k(),ve.length>l&&ve.sort(Bo),e=ve.shift(),l=ve.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],a=[],(o=Me({constructor:Ze},t)).__v=t.__v+1,P.vnode&&P.vnode(o),so(i,o,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||Ee(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Xo(s,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(_t=ve.length)&&(to||queueMicrotask)(Wo)}}function Vo(e,t,o,r,i,s,a,l,c,u,p){var h,f,d,m,_,b,g,x=r.__k||wt;for(zo(t)||(t=[t]),c=Rs(o,t,x,c,b=t.length),h=0;h<b;h++)(d=o.__k[h])!=null&&(f=~d.__i&&x[d.__i]||xt,d.__i=h,g=so(e,d,f,i,s,a,l,c,u,p),m=d.__e,(f.ref!=d.ref||8&f.__u)&&(f.ref&&io(f.ref,null,d,f),d.ref&&p.push(d.ref,d.__c||m,d)),_=_||m,!(4&d.__u)||d.__v&&c&&c==f.__e&&typeof d.type=="function"?typeof d.type=="function"&&g!==void 0?c=g:m&&(c=m.nextSibling):c=qo(d,c,e,!f.__v),f.__&&(f.__=f.__e=null),d.__u&=-21);return o.__e=_,c}function Rs(e,t,o,r,i){var s,a,l,c,u,p,h,f,d,m=o.length,_=m,b=0,g=0,x=e.__k=Array(i);for(s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=x[s]=ht(null,a):zo(a)?a=x[s]=ht(y,{children:a}):a.constructor===Ze&&a.__b?a=x[s]=ht(a.type,a.props,a.key,a.ref,a.__v):x[s]=a,c=s+b,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=Ts(a,o,c,_))&&(_--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?b--:u==c+1?b++:u!=c&&(u>c?b--:b++,g=1)):(~u||(i>m?b--:i<m&&b++),typeof a.type!="function"&&(a.__u|=4))):x[s]=null;if(g){for(p=[],h=[],s=0;s<i;s++)if((a=x[s])&&16&a.__u){for(b=0,f=p.length;b<f;)p[d=b+f>>1]<a.__i?b=d+1:f=d;p[b]=a.__i,h[s]=b+1}for(b=p.length;s--;)h[s]&&(h[s]==b?b--:x[s].__u|=4)}if(_)for(s=0;s<m;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=Ee(l)),ao(l,l));return r}function qo(e,t,o,r){var i,s,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(a=i[s])&&(a.__=e,t=qo(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=Ee(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Ts(e,t,o,r){var i,s=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&s==null||c&&s==l.key&&a==l.type)return o;if(r>(c?1:0)){for(i=o-1;i>=0;i--)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i;for(i=o+1;i<t.length;i++)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i}return-1}function Do(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function mt(e,t,o,r,i){var s,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Do(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Do(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=oo[t]||(oo[t]=Ss(t)),(e.__a||(e.__a={}))[t]=ro,s=t!=(t=t.replace(Ho,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Ss(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[ft]==null)t[ft]=ro++;else if(t[ft]<this.__a[e])return;return o(P.event?P.event(t):t)}}}function so(e,t,o,r,i,s,a,l,c,u){var p,h,f,d,m,_,b,g,x,v,k,E,q,we,fe,Xe,ie,ae,te=t.type;if(t.constructor!==Ze)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,h=s=[],p.nodeType==8?l=bt(p,s):s.push(p),l=s[0]||l),(p=P.__b)&&p(t);e:if(typeof te=="function"){f=a.length;try{if(g=t.props,x=(p=te.prototype)&&p.render,v=(p=te.contextType)&&r[p.__c],k=p?v?v.props.value:p.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(x?t.__c=d=new te(g,k):(t.__c=d=new gt(g,k),d.constructor=te,d.render=Ms),v&&v.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),x&&(d.__s||(d.__s=d.state),te.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=Me({},d.__s)),Me(d.__s,te.getDerivedStateFromProps(g,d.__s)))),m=d.props,_=d.state,d.__v=t,o.__c){if(g!==m&&x&&!te.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(g,k),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(g,d.__s,k)===!1){t.__v!=o.__v&&(d.props=g,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Y){Y&&(Y.__=t)}),wt.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=Ee(o);break e}d.componentWillUpdate&&d.componentWillUpdate(g,d.__s,k),x&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(m,_,b)})}else x&&!te.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),x&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=k,d.props=g,d.__P=e,d.__g&=-5,E=P.__r,q=x?1:25;do d.__g&=-9,E&&E(t),p=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--q);x&&(wt.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=Me({},r,d.getChildContext())),x&&o.__c&&d.getSnapshotBeforeUpdate&&(b=d.getSnapshotBeforeUpdate(m,_)),we=p&&p.type===y&&p.key==null?p.props.children:p,g.__P&&(p=l,i=(e=g.__P).namespaceURI,c=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(Y){Y&&ao(Y,Y)}),o.__k=null),l=o.__k&&Ee(o,0)),l=Vo(e,we,t,o,r,i,s,a,l,c,u),g.__P&&(t.__e=null,l=p),t.__u&=-161,h&&h.some(Pe),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(Y){if(a.length=f,t.__v=null,c||s)if(Y&&Y.then){if(t.__u|=128|c,s){for(~(ie=s.indexOf(l||void 0))||(ie=s.length);(ae=s[ie-1])&&ae.nodeType==8;)ie--;for(;ie<s.length;ie++)if(ae=s[ie])if(s[ie]=null,fe){if(ae==Xe)break}else{if(ae.nodeType!=8)break;ae.data.startsWith("$s")&&(Xe=bt(fe=ae))}}if(!fe){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;fe=l}(p=bt(fe=t.__c.__z||(t.__c.__z=fe)))?(t.__e=fe,l=p):t.__e=l,l=l&&l.nextSibling}else s&&s.some(Pe);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(pt){pt&&(pt.__=t)}),Y&&Y.then||Go(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),P.__e(Y,t,o)}}else l=t.__e=Ps(o.__e,t,o,r,i,s,a,c,u,e);return(p=P.diffed)&&p(t),l}function bt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Go(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Go))}function Xo(e,t,o){for(var r=0;r<o.length;)io(o[r++],o[r++],o[r++]);P.__c&&P.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){P.__e(s,i.__v)}})}function Ps(e,t,o,r,i,s,a,l,c,u){var p,h,f,d,m,_,b,g,x=o.props||xt,v=t.props,k=t.type;if(k=="svg"?i="http://www.w3.org/2000/svg":k=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((m=s[p])&&(k?m.localName==k:m.nodeType==3)){e=m,s[p]=null;break}}if(!e){if(g=u.ownerDocument||document,!k)return g.createTextNode(v);e=g.createElementNS(i,k,v.is?v:u),l&&(P.__m&&P.__m(t,s),l=!1),s=null}if(k){if(u=k=="template"&&e.content||e,s=k=="textarea"&&v.defaultValue!=null?null:s&&Ko.call(u.childNodes),!l&&s)for(x={},p=0;p<e.attributes.length;p++)x[(m=e.attributes[p]).name]=m.value;for(p in x)m=x[p],p=="dangerouslySetInnerHTML"?f=m:p=="children"||p in v||p=="value"&&"defaultValue"in v||p=="checked"&&"defaultChecked"in v||mt(e,p,null,m,i);for(p in v)m=v[p],p=="children"?d=m:p=="dangerouslySetInnerHTML"?h=m:p=="value"?_=m:p=="checked"?b=m:l&&typeof m!="function"||x[p]===m||mt(e,p,m,x[p],i);h?(l||f&&(h.__html==f.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(f&&(e.textContent=""),(k=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Cs.test(k))&&(i="http://www.w3.org/1999/xhtml"),Vo(u,d,t,o,r,i,s,a,s?s[0]:o.__k&&Ee(o,0),l,c),s&&s.some(Pe)),l&&k!="textarea"||(p="value",k=="progress"&&_==null?e.removeAttribute(p):_==null||_===e[p]&&(k!="progress"||_)||mt(e,p,_,x[p],i),p="checked",b!=null&&b!=e[p]&&mt(e,p,b,x[p],i))}else x===v||l&&e.data==v||(e.data=v);return e}function io(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){P.__e(i,o)}}function ao(e,t,o){var r,i,s,a;if(P.unmount&&P.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||io(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){P.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&ao(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(i=bt(r,s=[]))&&(r==e.__e&&s.some(Pe),Pe(i),Pe(r)),Pe(e.__e)),e.__e=e.__c=e.__=null}function Ms(e,t,o){return this.constructor(e,o)}function jo(e,t){var o,r,i,s;P.__&&P.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=ht(y,{children:[e]}),i=[],s=[],so(t,t.__k,r||xt,xt,t.namespaceURI,r?null:t.firstChild?Ko.call(t.childNodes):null,i,r?r.__e:t.firstChild,o,s),Xo(i,t.__k,s),t.__k.props.children=null}function Zo(e){function t(o){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&r.forEach(function(a){a.__g|=4,no(a)})},this.sub=function(s){r.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){r.delete(s),a&&a.call(s)}}),o.children}return t.__c="__cC"+Uo++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}P={__e:function(e,t,o,r){for(var i,s,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(l){e=l}}throw _t=0,e}},Io=0,ks=function(e){return e!=null&&e.constructor===Ze},gt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Me({},this.state)),typeof e=="function"&&(e=e(Me({},o),this.props)),e&&(Me(o,e),this.__v&&(t&&this.__k.push(t),no(this)))},gt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),no(this))},gt.prototype.render=y,ve=[],_t=0,Bo=function(e,t){return e.__v.__b-t.__v.__b},ft=Symbol(),Ho=/(PointerCapture)$|Capture$/i,ro=0,oo={},Uo=0;var Yo=globalThis.document?.getElementById("modtime-report"),S=!!Yo,Es;async function Qo(e,t){let{title:o,has_trace:r,answers:i}=await(Es??=Ns(Yo.textContent));if(e==="recordings")return{folders:[],problems:[],default:o,recordings:[{id:o,run:"",worker:"",cycle:1,written_ms:0,version:"",has_trace:r}],has_diff:!!i.diff};let s=i[e]??(t.rows?null:i[`${e} ${t.module??""}`]);if(!s)throw new Error("This report has such figures only for the heaviest single modules.");if(s.error)throw new Error(s.error);return s}function Ns(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var an,G,Jo,lo=Object.is,Qe=0,ln=[],yt=[],K=P,en=K.__r,tn=K.diffed,on=K.__c,nn=K.unmount;function Je(e){var t=an++;K.__h&&K.__h(G,t,Qe||e),Qe=0;var o=G.__H||(G.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function T(e){return Qe=1,Os(pn,e)}function Os(e,t,o){var r,i=Je(2);return i.t=e,i.__c||(i.__=[o?o(t):pn(void 0,t),function(s){var a=(i.__N||i.__)[0],l=i.t(a,s);lo(a,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=G,G.__f||(G.__f=!0,G.shouldComponentUpdate=(r=G.shouldComponentUpdate,function(s,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=s;if(c.__.some(function(f){f.__N&&(u=!0,lo(f.__[0],f.__N[0])||(p=!0))}),r){var h=r.call(this,s,a,l);return u?h||p:h}return!u||p}))),i.__}function D(e,t){var o=Je(3);!K.__s&&po(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,G.__H.__h.push(o))}function Ne(e,t){var o=Je(4);!K.__s&&po(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,G.__h.push(o))}function z(e){return Qe=5,R(function(){return{current:e}},[])}function R(e,t){var o=Je(7);return po(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function et(e,t){return Qe=8,R(function(){return e},t)}function vt(e){var t=G.context[e.__c],o=Je(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(G)),t.props.value):e.__}function cn(e){for(var t,o=[],r=function(){try{Ye(t)}catch(i){e?K.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},o.push(t))}};t=yt.shift();)r();yt=o}function As(){var e;do for(cn(1);e=ln.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ye),t.__h.some(co),t.__h=[]}catch(o){t.__h=[],K.__e(o,e.__v)}}while(yt.length)}K.__k=cn,K.__r=function(e){en&&en(e);var t=e.__c,o=t.__H;o&&(G==t?t.__h=[]:(o.__h.some(Ye),o.__h.some(co)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),G=t,an=0},K.diffed=function(e){tn&&tn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&sn(ln.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),G=null},K.__c=function(e,t){t.some(function(o){try{o.__h.some(Ye),o.__h=o.__h.filter(function(r){return!r.__||co(r)})}catch(r){o.__h=[function(){throw r}]}}),on&&on(e,t)},K.unmount=function(e){nn&&nn(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}i.__P=o,sn(yt.push(i))}else Ye(i)}catch(s){t=s}}),r.__H=void 0,t&&K.__e(t,r.__v))};var rn=typeof requestAnimationFrame=="function";function Ls(e){var t=function(){clearTimeout(o),rn&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=rn&&requestAnimationFrame(t)}function sn(e){e!=1&&Jo==K.requestAnimationFrame||((Jo=K.requestAnimationFrame)||Ls)(As)}function Ye(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function co(e){e.__c=e.__()}function po(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!lo(o,e[r])})}function pn(e,t){return typeof t=="function"?t(e):t}var A=["forward","backward","recompute","communication"],Fe=["host","device"];var De=["operator","range","optimizer","dataloader","runtime","kernel","copy"],kt=["kernel","copy"],un=["name","shape","module","site"];var $s=["flops","host_us","device_us","counted_device_us"];function dn(e,t){return A.some(o=>e[o].flops===null)?null:gn(o=>{let r=e[o].counted_host_us;return{...hn(i=>(e[o][i]??0)/t),counted_host_us:r===null?null:r/t}})}function mn(e){return!e.length||e.includes(null)?null:gn(t=>fn(e.map(o=>o[t])))}function Ct(e,t=A){return e&&fn(t.map(o=>e[o]))}function Rt(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,r]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||r===null)return null;let i=Math.min(r/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:i}}function fn(e){let t=r=>e.reduce((i,s)=>i+(s[r]??0),0),o=e.every(r=>r.counted_host_us!==null);return{...hn(t),counted_host_us:o?t("counted_host_us"):null}}function hn(e){return Object.fromEntries($s.map(t=>[t,e(t)]))}function gn(e){return Object.fromEntries(A.map(t=>[t,e(t)]))}var he=[...A,"total","self","calls","parameters","flops","rate","covered"],V="outside:",Tt=Object.fromEntries(he.map(e=>[e,null]));function bn(e,t){let o=[],r=new Map;for(let[i,s]of e.modules.entries()){let a=dn(s,e.steps.length),l={key:s.path,kind:"module",label:s.name,path:s.path,className:s.class,members:[i],figures:{...Fs(s,t,e.steps.length),...wn(a)},work:a,reasons:s.reasons,children:[],parts:xn(s.path,s.parts,t,e.steps.length)};r.set(s.path,l),(r.get(s.parent)?.children??o).push(l)}return o}function _n(e,t){let o=(a,l,c,u=[])=>({key:V+a,kind:"outside",label:l,path:l,className:null,members:[],figures:{...Tt,...c},work:null,reasons:{},children:u}),r=e.steps.length,i=e.outside.map(a=>({...o(a.name,a.name,{total:(a[`${t}_us`]??0)/r,flops:a.flops&&a.flops/r}),parts:xn(V+a.name,a.parts,t,r)})).filter(a=>a.figures.total),s=a=>tt(i.map(l=>l.figures[a]));return o("","Outside modules",{total:s("total")??0,flops:s("flops")},i)}function ot(e,t){return`${e}[${t}]`}function St(e){return e.map(t=>({...t,children:[...t.parts??[],...St(t.children)]}))}function le(e){return e.figures.total!==null}function Pt(e,t){return(e.total[`${t}_us`]??0)/e.steps.length}function ke(e){let t={...Tt};for(let o of he)t[o]=tt(e.map(r=>r.figures[o]));return{...t,...wn(nt(e))}}function nt(e){return mn(e.filter(le).map(t=>t.work))}function Mt(e){let t=A.filter(r=>e.every(i=>i.reasons[r])),o=e.find(r=>!r.reasons.forward)??e[0];return Object.fromEntries(t.map(r=>[r,o?.reasons[r]]))}function Oe(e,t){for(let o of e)t(o)!==!1&&Oe(o.children,t)}function ce(e,t){for(let o of e){if(o.key===t)return[o];let r=ce(o.children,t);if(r.length)return[o,...r]}return[]}function Fs(e,t,o){let r=s=>s===null?null:s/o,i=s=>r(e[s][`${t}_us`]);return{...Tt,forward:i("forward"),backward:i("backward"),recompute:i("recompute"),communication:i("communication"),total:tt(A.map(i)),self:r(tt(A.map(s=>e[s][`${t}_self_us`]))),calls:r(e.calls),parameters:e.parameters}}function xn(e,t,o,r){return t.map((s,a)=>{let l=A.map(c=>[c,(s[c][`${o}_us`]??0)/r]);return{key:ot(e,a),kind:"part",label:s.label,path:s.modules.length?`fused: ${s.modules.join(", ")}`:s.label,className:null,members:[],figures:{...Tt,...Object.fromEntries(l),total:tt(l.map(([,c])=>c))},work:null,reasons:{},children:[]}}).filter(s=>s.figures.total)}function wn(e){let t=Ct(e),o=Rt(t);return{flops:t&&t.flops,rate:o&&o.perSecond,covered:o&&100*o.covered}}function tt(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var yn="",vn={rows:new Map,subtrees:new Map};function Et(e,t,o){let r=new Map(e.rows);for(let i of t)r.set(i.key,o);return{...e,rows:r}}function kn(e,t,o){let[r,i]=[new Map(e.rows),new Map(e.subtrees)];return Oe([t],s=>{r.delete(s.key),i.delete(s.key)}),{rows:r,subtrees:i.set(t.key,o)}}function Cn(e){return{rows:new Map,subtrees:new Map([[yn,e]])}}function uo(e){let t=r=>r.figures.total??0;if(!e.length)return[];let o=e.reduce((r,i)=>t(i)>t(r)?i:r);return[o.key,...t(o)?uo(o.children):[]]}function Rn(e,t,o){let r=[],i=(s,a,l)=>s.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,h=t.rows.get(c.key)??p??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:u+1,siblings:s.length,isOpen:h&&c.children.length>0,parent:a};r.push(f),f.isOpen&&i(c.children,f,p)});return i(e,void 0,t.subtrees.get(yn)),r}function Nt({rows:e,subtrees:t}){let o=(r,i,s)=>[...r].map(([a,l])=>`${l?i:s}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function Ot(e){let[t,o]=[new Map,new Map];for(let r of e.split(",").filter(i=>/^[oc]:/i.test(i))){let i=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?t:o).set(i,/^o/i.test(r))}return{rows:t,subtrees:o}}function Tn(e,t){let o={headings:[],lanes:[],height:38};for(let{label:r,module_lanes:i,call_lanes:s}of e){let a=t.has(r);o.headings.push({label:r,top:o.height,isClosed:a}),o.height+=24;for(let l=0;l<i+s;l++){let c=!a||l===i;l&&l===i&&!a&&(o.height+=4),o.lanes.push({top:o.height,isModules:l<i,isShown:c}),a||(o.height+=17)}a&&(o.height+=17),o.height+=4}return o}function mo({headings:e},t){return e.map((o,r)=>{let i=(e[r+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),i)}})}function Sn(e,t,o){if(!(t<o+38))return mo(e,o).find(r=>r.top<=t&&t<r.top+20)?.label}function Pn([e,t],o,r,i){let s=Math.max((t-e)*o,.05),a=e+(t-e-s)*r;return Lt([a,a+s],i)}function Mn([e,t],o,r){let i=(t-e)*o;return Lt([e+i,t+i],r)}function oe([e,t],o){let r=Math.max((t-e)*o,(.05-t+e)/2);return[e-r,t+r]}function At([e,t],o){let r=(t-e)*110/o,i=Math.floor(Math.log10(r)),s=[1,2,5,10].map(c=>c*10**i).find(c=>c>=r);if(!s||!Number.isFinite(s))return[];let a=Math.max(3-Math.floor(Math.log10(s)+1e-9),0),l=Math.max(Math.ceil(e/s),0);return Array.from({length:Math.max(Math.floor(t/s)-l+1,0)},(c,u)=>{let p=(l+u)*s;return{us:p,label:`${(p/1e3).toFixed(a)} ms`}})}function En(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}function Lt([e,t],[o,r]){let i=Math.min(t-e,r-o),s=Math.min(Math.max(e,o),r-i);return[s,s+i]}var ho=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks"],Ds=["modules","live","operators"];function Nn(e,t){let o=(...r)=>r.some(i=>i in t&&t[i]!==e[i]);return{...e,...o("page","memoryTable")&&{filter:"",tableSort:""},...o("selected","phase")&&{offset:0},..."steps"in t&&{offset:0,range:null,moment:null},...e.recording&&o("recording")&&{device:""},...t}}function Ie(e){return{selected:e,page:"tree",search:"",focus:"",fold:!1}}var fo="p.modtime.";function go(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=l=>t.get(fo+l)??"",r=(l,c)=>l.find(u=>u===o(c)),i=l=>De.filter(c=>o(l).split(",").includes(c)),s=l=>/^\d{1,13}(\.\d+)?$/.test(o(l))?Number(o(l)):null,a=r(he,"sort");return{recording:o("recording"),steps:o("steps"),clock:r(Fe,"clock")??null,sort:a?{by:a,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:Ot(o("open")),searchExpansion:Ot(o("searchOpen")),classExpansion:Ot(o("classOpen")),selected:o("selected"),phase:r(A,"phase")??null,page:r(ho,"view")??"tree",hidesDetails:o("details")==="0",groupBy:r(un,"groupBy")??"name",kinds:i("kinds"),callKinds:i("callKinds"),filter:o("filter"),tableSort:o("tableSort"),offset:Math.floor(s("offset")??0),range:En(o("range")),base:o("base"),device:o("device"),memoryTable:r(Ds,"memory")??"modules",moment:s("moment"),peak:s("peak")||null}}function On(e,t){let o={recording:t.recording,steps:t.steps,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",fold:t.fold&&"1",open:Nt(t.expansion),searchOpen:Nt(t.searchExpansion),classOpen:Nt(t.classExpansion),selected:t.selected,phase:t.phase,view:t.page!=="tree"&&t.page,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,offset:t.offset>0&&String(t.offset),range:t.range?.map(s=>s.toFixed(3)).join(),base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,moment:t.moment?.toFixed(3),peak:t.peak?.toString()},r=(e.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(fo)),i=Object.entries(o).flatMap(([s,a])=>a?[new URLSearchParams({[fo+s]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...i].join("&")}`}var pe=S?window:window.parent,Is=300,An=-1/0;function Ln(){if(S){let o=matchMedia("(prefers-color-scheme: dark)");return o.onchange=()=>document.documentElement.classList.toggle("dark",o.matches),void document.documentElement.classList.toggle("dark",o.matches)}let{body:e}=pe.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}function $n(){let[e,t]=T(0),o=et(()=>t(r=>r+1),[]);return D(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function Fn(){let[e,t]=T(()=>go(pe.location.hash));return D(()=>{let o=({newURL:r})=>rt()&&t(go(new URL(r).hash));return pe.addEventListener("hashchange",o),()=>pe.removeEventListener("hashchange",o)},[]),D(()=>{let r=setTimeout(()=>{if(!rt()||pe.location.protocol==="about:")return;let{history:i,location:s}=pe,a=On(s.hash,e);i.replaceState(i.state,"",s.pathname+s.search+a),An=performance.now()},An+Is-performance.now());return()=>clearTimeout(r)},[e]),[e,et(o=>t(r=>Nn(r,o)),[])]}function rt(){return S||/^#?(modtime)?(&|$)/.test(pe.location.hash)}function Dn(e){D(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&rt()&&e(o)};return window.addEventListener("keydown",e),pe!==window&&pe.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),pe.removeEventListener("keydown",t)}},[e])}var In=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--recompute);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Bn=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button,
.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
.figures {
  display: grid;
  grid-template-columns: 74px 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
}

.overview {
  flex: 1;
  overflow: auto;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes,
.detail .notes {
  padding: 4px 0 0;
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}

.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Hn=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Un=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  accent-color: var(--accent);
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
`;var zn=`.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  min-width: 0;
  container-type: inline-size;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
:is(.detail, .columns) .notice {
  padding: 20px 0;
  font-size: 13px;
}
:is(.detail, .columns) .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Kn=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --flops-width: 68px;
  --rate-width: 68px;
  --covered-width: 68px;
  --utilisation-width: 68px;
  --indent: 16px;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: minmax(240px, 1fr) var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label {
  color: var(--muted);
  font-style: italic;
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

/* A chosen phase is what the other views are about, so its cell in the selected row is marked. */
[data-phase="forward"] [aria-selected="true"] .forward,
[data-phase="backward"] [aria-selected="true"] .backward,
[data-phase="recompute"] [aria-selected="true"] .recompute,
[data-phase="communication"] [aria-selected="true"] .communication {
  box-shadow: inset 0 -2px var(--colour);
}

/* The bars give way when the figures need the room. */
@container (width < 940px) {
  .grid {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .fill,
  .cell .phase-bar {
    display: none;
  }
  .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1160px) {
  .grid.wide {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .wide .fill,
  .wide .cell .phase-bar {
    display: none;
  }
  .wide .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1440px) {
  .grid.wider {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
  }
  .wider .fill {
    display: none;
  }
  .wider .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var Wn=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 42px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  min-width: 0;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;var Vn=`.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: min(440px, 30cqw);
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
  max-width: 22cqw;
}
.clipped.path {
  direction: rtl;
}
[aria-label="Calls"] .clipped {
  max-width: 15cqw;
}
.table [aria-label="Calls"] tbody th button {
  max-width: calc(27cqw - var(--depth) * 10px);
}
[aria-label="Kernels"] .clipped {
  max-width: 10.5cqw;
}
.table [aria-label="Kernels"] tbody th button {
  max-width: 21cqw;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.opened code:empty {
  display: none;
}
.launches,
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Gs=Symbol.for("pv"),Xs=0;function n(e,t,o,r,i,s){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Gs,__v:--Xs,__i:-1,__u:0};return(i||s)&&(u.__source=i,u.__self=s),P.vnode&&P.vnode(u),u}var js={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",close:"M4 4l8 8M12 4l-8 8"};function I({name:e}){return n("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:n("path",{d:js[e]})})}function C({label:e,icon:t,shortcut:o,isPressed:r,disabled:i,onClick:s}){return n("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":r,disabled:i,onClick:s,children:[t&&n(I,{name:t}),e]})}var Zs=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),Ys=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),Qs=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),Js=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]);function X(e){return e?$t(e,Zs):{number:"0",unit:""}}function M(e){let{number:t,unit:o}=X(e);return`${t} ${o}`.trim()}function He(e,t){return e===null?"unknown":M(e/t)}function bo(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=$t(Math.abs(e),Qs);return{number:e<0?`-${t}`:t,unit:o}}function ge(e){let{number:t,unit:o}=bo(e);return`${t} ${o}`.trim()}function Be(e){return e<999.5?{number:e.toFixed(0),unit:""}:$t(e,Js)}function _o(e){return`${Be(e).number} ${Be(e).unit}`}function Ue(e){return`${e>0?"+":e?"\u2212":""}${M(Math.abs(e))}`}function be(e){return e>1?`per step, mean of ${ue(e,"step")}`:""}function _e(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function B(e){return e.charAt(0).toUpperCase()+e.slice(1)}function qn(e){return e<1e3?{number:String(e),unit:""}:$t(e,Ys)}function xe(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function J(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ue(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function ze(e){let t=new Set(e),o=e.filter(r=>!t.has(r+1));return e.filter(r=>!t.has(r-1)).map((r,i)=>r===o[i]?r:`${r}-${o[i]}`).join(",")}function w(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function $t(e,t){let[o,r]=t.find(([,s])=>e/s<999.5)??t.at(-1),i=e/r;return{number:i.toFixed(i<9.995?2:i<99.95?1:0),unit:o}}var ei=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function wo({fraction:e}){return n("progress",{"aria-label":"Reading the trace",value:e??0})}function xo({isNested:e,text:t}){return e?n("p",{class:"title",children:t}):n("h1",{class:"title",children:t})}function Ke({progress:e,isNested:t}){if(e===void 0)return n("div",{class:"notice loading",children:n(xo,{isNested:t,text:"Loading\u2026"})});let o=e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026";return n("div",{class:"notice loading",children:[n(wo,{fraction:e}),n(xo,{isNested:t,text:o})]})}function Ae({title:e,message:t,isNested:o,children:r}){return n("div",{class:"notice",role:"alert",children:[n(xo,{isNested:o,text:e}),n("p",{class:"cause",children:w(t)}),n("div",{children:r})]})}function Gn({folders:e}){return n("div",{class:"notice",children:[n("h1",{children:"No traces yet"}),n("p",{children:["There are none in ",n("code",{children:w(e.join(", "))}),". These three lines record one:"]}),n("pre",{children:ei}),n("p",{children:["Point the handler at that folder, and the trace will appear here. To see an example first, run ",n("code",{children:"modtime demo"}),"."]})]})}var Xn="0.4",ti=202;function jn(e){return yo("recordings",{},e,()=>{})}function Zn(e,t,o,r){return yo("tree",{recording:e,steps:t,wait:Xn},o,r)}function Yn(e,t,o,r){return yo(e,{...t,wait:Xn},o,r)}async function yo(e,t,o,r){if(S)return await Qo(e,t);for(;;){let i=await fetch(`${e}?${new URLSearchParams(t)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(!i.ok){let a=await i.json().catch(()=>({}));throw new Error(a.error??`TensorBoard answered with status ${i.status}.`)}let s=await i.json();if(i.status!==ti)return s;r(s.progress)}}function Qn(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function We(e,t){let[o,r]=T({isLoading:!0});return D(()=>{let i=new AbortController,s=a=>{i.signal.aborted||r(({data:l})=>({data:l,...a}))};return s({isLoading:!0}),e(i.signal,a=>s({isLoading:!0,progress:a})).then(a=>s({isLoading:!1,data:a}),a=>s({isLoading:!1,error:a.message})),()=>i.abort()},t),o}function Jn(){let[e,t]=$n(),{data:o,error:r,isLoading:i}=We(jn,[e]),s=z(0),a=z([]);return D(()=>{if(S)return;if(i)return void(s.current=performance.now());let l=performance.now()-s.current;a.current=[...a.current,l].slice(-3);let u=setInterval(()=>!document.hidden&&rt()&&t(),Qn(a.current));return()=>clearInterval(u)},[i]),{listing:o,error:r,reload:t}}function de({label:e,options:t,isOn:o,isDisabled:r,onChoose:i}){return n("div",{class:"switch",role:"group","aria-label":e,children:t.map(([s,a,l])=>n("button",{type:"button",title:l,"aria-pressed":o(s),disabled:r?.(s),onClick:()=>i(s),children:a},a))})}function er({clock:e,hasDevice:t,onChoose:o}){return n(de,{label:"Clock",options:[["device","Device",t?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA"],["host","Host","Wall time on the CPU (d)"]],isOn:i=>i===e,isDisabled:i=>i==="device"&&!t,onChoose:o})}function tr(e,t,o){let r=new Map,i=a=>+(a===t||o==="worker"&&a.cycle===t.cycle),s=(a,l)=>i(a)-i(l)||a.written_ms-l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=r.get(a[o]);(!l||s(a,l)>0)&&r.set(a[o],a)}return[...r.values()]}function or(e,t){let o=s=>/^rank\d+/.exec(s.worker)?.[0],r=s=>[+(s.run!==t.run),+(o(s)===o(t)),+(s.written_ms<t.written_ms),-Math.abs(s.written_ms-t.written_ms)],i=(s,a)=>(s.map((l,c)=>l-a[c]).find(Boolean)??0)>0;return e.reduce((s,a)=>!s||i(r(a),r(s))?a:s,void 0)}var ni=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],ri=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function nr({all:e,current:t,onChoose:o}){return n(y,{children:ni.map(([r,i])=>{let s=tr(e,t,r);return n("div",{class:"picker",children:[n("label",{for:r,children:i}),n("select",{id:r,value:t.id,onChange:a=>o(s[a.currentTarget.selectedIndex]),children:s.map(a=>n("option",{value:a.id,children:r==="cycle"?`${a.cycle} \xB7 ${ri.format(a.written_ms)}`:w(a[r])},a.id))})]},r)})})}function rr({all:e,shown:t,idle:o,onChoose:r}){let[i,s]=T(t);D(()=>s(t),[t]);let a=z(null),l=(f,d=ze(f))=>{s(f),r(d)},c=e.filter(f=>!o.includes(f)),u=!o.length||!c.length,p=f=>{let{left:d,bottom:m}=a.current.getBoundingClientRect();Object.assign(f.style,{left:`${d}px`,top:`${m+4}px`})},h=ze(i).replaceAll("-","\u2013").replaceAll(",",", ");return n("div",{class:"picker",children:[n("label",{for:"steps",children:"Steps"}),n("button",{id:"steps",ref:a,type:"button",class:"select",popovertarget:"step-list",children:i.length===e.length&&e.length>1?`All (${h})`:h}),n("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:f=>p(f.currentTarget),children:[n(C,{label:"All steps",onClick:()=>l(e,u?"":void 0)}),!u&&n(C,{label:"All but idle steps",onClick:()=>l(c,"")}),e.map(f=>n("div",{children:[n("label",{children:[n("input",{type:"checkbox",checked:i.includes(f),disabled:i.length===1&&i[0]===f,onChange:()=>l(e.filter(d=>i.includes(d)!==(d===f)))}),"Step ",f,o.includes(f)&&n("span",{class:"hint",children:"idle"})]}),n("button",{type:"button",class:"link","aria-label":`Only step ${f}`,onClick:()=>l([f]),children:"Only"})]},f))]})]})}var Le=Zo(!1);function ee(e,t,o){return{id:e,figure:e==="share"?"total":e==="utilisation"?"rate":e,title:t,definition:o}}var vo=[ee("forward","Forward","Time inside the module's forward calls, children included."),ee("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ee("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ee("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ee("total","Total","Forward, backward, recompute and communication together."),ee("self","Self","The part of the total that belongs to none of the module's children."),ee("share","Share of step","The total as a share of the whole step, coloured by phase."),ee("calls","Calls","Forward calls per step. Recomputation does not count."),ee("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ee("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ee("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ee("covered","Covered","The share of that time spent in the operators that are counted."),ee("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function sr(e,t){return vo.filter(({id:o})=>o==="recompute"||o==="communication"?!!e[o]:o==="flops"?t.flops:o==="rate"||o==="covered"?t.rates:o==="utilisation"?t.rates&&t.peak:o==="share"||o==="total"||e[o]!==null)}var si=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Switch between device and host"],[["?"],"Show this help"]],st=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],it=[[["/"],"Filter by name"]],ir=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]],ii={tree:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]],overview:[],diff:[...st,...it],ranks:[],ops:[...st,...it],kernels:[...st,...it],calls:[...st,[[",","."],"Previous or next page"]],memory:[...st,...it,...ir,[[",","."],"An earlier or later moment"]],flame:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...it],timeline:[...ir,[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"]]};function ar({dialog:e,page:t}){return n("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[n("form",{method:"dialog",children:n("button",{class:"button","aria-label":"Close",children:n(I,{name:"close"})})}),n("section",{children:[n("h2",{children:"Keys"}),n("dl",{children:[...ii[t],...si].map(([o,r])=>n("div",{children:[n("dt",{children:o.map(i=>n("kbd",{children:i},i))}),n("dd",{children:r})]},r))})]}),n("section",{children:[n("h2",{children:"Figures"}),n("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU. Point at a column's header for its definition."}),n("dl",{children:(t==="tree"?vo:[]).map(({title:o,definition:r})=>n("div",{children:[n("dt",{children:o}),n("dd",{children:r})]},o))})]})]})}function lr(e,t,o){let r=new Set(o.map(s=>e.modules[s].path));for(let{path:s,parent:a}of e.modules)r.has(a)&&r.add(s);return[...e.modules.filter(({path:s})=>!r.has(s)).map(({path:s,parts:a})=>({key:s,owner:s,parts:a})),...e.outside.map(({name:s,parts:a})=>({key:V+s,owner:s,parts:a}))].flatMap(({key:s,owner:a,parts:l})=>l.flatMap((c,u)=>A.some(h=>c[h][`${t}_us`])&&c.modules.some(h=>r.has(h))?[{key:ot(s,u),label:c.label,owner:a}]:[]))}var ko=6;function Ft({context:e,node:t}){let{tree:o,clock:r,update:i}=e,s=R(()=>lr(o,r,t.members),[o,r,t]);return n(y,{children:[!le(t)&&n("p",{class:"hint",children:[B(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&n("div",{class:"fused",children:[n("p",{class:"hint",children:[le(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),n("ul",{"aria-label":"Fused kernels",children:s.slice(0,ko).map(({key:a,label:l,owner:c})=>n("li",{children:n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>i({...Ie(a),byClass:!1}),children:[w(l)," ",n("span",{class:"hint",children:["in ",w(c)]})]})},a))}),s.length>ko&&n("p",{class:"hint",children:["And ",s.length-ko," more."]})]})]})}var cr={tree:"Tree",overview:"Overview",ops:"Operators",kernels:"Kernels",calls:"Calls",memory:"Memory",flame:"Flame graph",timeline:"Timeline",diff:"Diff",ranks:"Ranks"};function pr({context:{view:e,update:t,selected:o},pages:r,phases:i,onHelp:s}){return n("div",{class:"view-bar",children:[n("nav",{"aria-label":"Views",children:r.map(a=>n("button",{type:"button","aria-current":a===e.page?"page":void 0,onClick:()=>t({page:a}),children:cr[a]},a))}),e.page!=="tree"&&n("h1",{class:"unseen",children:cr[e.page]}),n("div",{class:"subject",children:o&&e.page!=="diff"&&n("span",{class:"chip",children:[n("span",{children:n("bdi",{children:w(o.path)})}),n("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${w(o.path)}`,onClick:()=>t({selected:""}),children:n(I,{name:"close"})})]})}),n("select",{"aria-label":"Phase",hidden:S||e.page==="diff"||e.page==="ranks",title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:a=>t({phase:i[a.currentTarget.selectedIndex]}),children:i.map(a=>n("option",{value:a??"",children:a?B(a):"All phases"},a))}),n(C,{label:"Help",icon:"info",shortcut:"?",onClick:s})]})}var Co=/^(|.*\D)(\d+)$/s;function ai(e){return e.label.startsWith(`${e.className}_`)}function Ro(e){let t=li(),o=(i,s)=>{let[a,l]=[Co.exec(i.label),Co.exec(s.label)];return!a||!l||a[1]!==l[1]||l[1]&&!s.children.length||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(a[2])+1&&t(i)===t(s)},r=(i,s)=>{let a=[];for(let l of i){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?ci(l,s):l[0];return{...c,children:r(c.children,c)}})};return r(e)}function li(){let e=new Map,t=new Map,o=r=>{if(!t.has(r)){let i=r.children.map(a=>[ai(a)?"":a.label,o(a)]),s=JSON.stringify([r.className,r.figures.parameters,i]);e.has(s)||e.set(s,e.size),t.set(r,e.get(s))}return t.get(r)};return o}function ci(e,t){let o=`${e[0].label}\u2013${Co.exec(e.at(-1).label)[2]}`;return{...ur(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function ur(e,t){let o=e[0],r=e.every(i=>i.label===o.label);return{key:t,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:t,className:o.className,count:e.length*(o.count??1),members:e.flatMap(i=>i.members),figures:ke(e),work:nt(e),reasons:Mt(e),children:o.children.map((i,s)=>ur(e.map(a=>a.children[s]),`${t}.${i.label}`)),parts:pi(e,t)}}function pi(e,t){let o=new Map;for(let r of e.flatMap(i=>i.parts??[]))o.has(r.label)||o.set(r.label,[]),o.get(r.label).push(r);return[...o].map(([r,i],s)=>({...i[0],key:ot(t,s),path:r,count:i.reduce((a,l)=>a+(l.count??1),0),figures:ke(i)}))}function dr(e){let t=new Map,o=new Set,r=i=>{let s=i.className??"unknown class";t.has(s)||t.set(s,{all:[],outermost:[]});let a=t.get(s),l=!o.has(s);a.all.push(i),l&&a.outermost.push(i),o.add(s),i.children.forEach(r),l&&o.delete(s)};return e.forEach(r),[...t].map(([i,{all:s,outermost:a}])=>{let{self:l,calls:c}=ke(s);return{key:`class:${i}`,kind:"class",label:i,path:i,className:null,count:s.reduce((u,p)=>u+(p.count??1),0),members:s.flatMap(u=>u.members),figures:{...ke(a),self:l,calls:c},work:nt(a),reasons:Mt(a),children:s.map(u=>({...u,label:u.path,className:null,children:[]}))}})}function mr(e,t){let o=t.toLowerCase(),r=new Set,i=0,s=(l,c)=>l.flatMap(u=>{let p=s(u.children,!1),h=ui(u,o);return h&&(i+=1),p.length?(r.add(u.key),[h&&!c?u:{...u,children:p}]):h?[u]:[]});return{nodes:s(e,!0),ancestors:r,matches:i}}function ui(e,t){let o=e.path.toLowerCase(),r=o.lastIndexOf(t);return r>=0&&r+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function Dt(e,t){if(!t)return e;let o=({figures:r})=>{let i=r[t.by];return i===null?Number.MAX_VALUE:t.ascending?i:-i};return e.map(r=>({...r,children:Dt(r.children,t)})).sort((r,i)=>o(r)-o(i))}function fr(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function It(e,t,o){let r=o.search.trim(),i=ce(e,o.focus),s=i.length||!o.fold?i:ce(Ro(e),o.focus),a=s.length?s.slice(-1):e;o.fold&&!r&&(a=Ro(a)),o.byClass&&(a=dr(a));let l=new Set([V,...t.children.map(h=>h.key),...o.byClass?[]:uo(a)]);if(a=Dt(o.byClass?a:St(a),o.sort),!s.length&&t.children.length&&(a=[...a,...Dt(St([t]),o.sort)]),!r)return{roots:a,openByDefault:l,trail:s,matches:null};let{nodes:c,ancestors:u,matches:p}=mr(a,r);return{roots:c,openByDefault:u,trail:s,matches:p}}function hr(e,t,o,r){if(!r)return;let i=u=>ce([...e,t],u).at(-1)??ce(It(e,t,{...o,search:""}).roots,u).at(-1),s=i(r);if(s&&s.kind!=="part")return s;let a=r.replace(/\[\d+\]$/,""),l=a===r?void 0:i(a);if(l||!a.startsWith(V))return l;let c=a.slice(V.length);return{...t,key:a,label:c,path:c,children:[]}}function gr(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function H(e){Dn(t=>{if(t.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||t.defaultPrevented||t.ctrlKey||t.metaKey||t.altKey||t.key==="Enter"&&t.target.closest("button, a, [role=tab]"))return;let r=e[t.key];r&&(t.preventDefault(),r())})}function br(e,t,o,r){let i=R(()=>bn(e,t),[e,t]),s=R(()=>_n(e,t),[e,t]),a=R(()=>It(i,s,o),[i,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:c}=a,u=a.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",p=o[u],h=R(()=>Rn(l,p,a.openByDefault),[a,p]),f=h.findIndex(g=>g.node.key===o.selected),d=h[f],m=(g,x)=>r({[u]:g,...x&&{selected:x.key}});D(()=>{let g=d?[]:ce(l,o.selected).slice(0,-1);g.length&&m(Et(p,g,!0))},[a,o.selected]);let _=g=>g.key!==o.focus&&(g.kind==="module"||g.kind==="fold"),b=g=>r({focus:g?.key??"",search:"",expansion:g?Et(o.expansion,[g],!0):o.expansion});return{...a,rows:h,selected:d,selectedIndex:f,modules:i,outside:s,modelFigures:R(()=>ke(i),[i]),select:g=>g&&r({selected:g.node.key}),setOpen:({node:g},x)=>m(Et(p,[g],x),g),setSubtreeOpen:({node:g},x)=>m(kn(p,g,x),g),setAllOpen:g=>m(Cn(g),g?void 0:ce(l,o.selected)[0]),sortBy:g=>r({sort:fr(o.sort,g)}),search:g=>r({search:g,searchExpansion:vn}),canFocus:_,focus:b,focusOnParent:()=>b(c.at(-2))}}function L({request:e,wayOut:t,children:o}){let r=vt(Le)||e.isLoading;return e.error?n(Ae,{isNested:!0,title:"This cannot be shown",message:e.error,children:[n(C,{label:"Try again",onClick:e.retry}),t]}):e.data?n("div",{class:"answer","aria-busy":e.isLoading,children:n(Le.Provider,{value:r,children:o(e.data)})}):n(Ke,{isNested:!0,progress:e.progress})}function W({amount:e}){return n("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",n("span",{class:"unit",children:e.unit})]})}function To(e){return([t,o,r],i)=>({id:t,title:o,definition:r,value:i,show:s=>i(s)!==null&&e(i(s))})}var U=To(e=>n(W,{amount:X(e)})),Ve=To(e=>n("span",{class:"size",children:n(W,{amount:bo(e)})})),$e=To(xe);function Bt(){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e=>e.phase,show:({phase:e})=>e&&n("span",{class:`swatch ${e}`,children:e}),isText:!0}}function Ce([e,t,o],r,i){let s=l=>r(l)===null?null:i&&100*r(l)/i;return{id:e,title:t,definition:o,value:s,show:l=>s(l)!==null&&n("span",{class:"meter",style:{"--share":Math.min(s(l),100)/100},children:J(r(l),i)})}}function Re(e){return $e(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function Q([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:s=>n("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:w(r(s)??""),children:n("bdi",{children:w(r(s)??"")})}),isText:!0}}function $({name:e,context:t}){let o=di(t.tree,e)?V+e:e;return n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>t.update(Ie(o)),children:w(o.startsWith(V)?o.slice(V.length):o)})}function di(e,t){return e.outside.some(o=>o.name===t)&&e.modules.every(o=>o.path!==t)}function _r(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=`modtime-${e}.csv`,o.click(),URL.revokeObjectURL(o.href)}function ne({name:e,csv:t,label:o="Export CSV",request:r}){let i=vt(Le)||!!(r?.isLoading||r?.error),s=()=>i||_r(e,t());return H({x:s}),n(C,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:s})}var mi={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function Ht({chosen:e,hasDevice:t,onChoose:o}){let r=De.filter((s,a)=>t||a<De.indexOf("runtime")||e.includes(s)),i=s=>{let a=De.filter(l=>e.includes(l)!==(l===s));a.length&&o(a)};return n(de,{label:"What to list",options:r.map(s=>[s,mi[s]]),isOn:s=>e.includes(s),onChoose:i})}function O({notes:e}){return e.length?n("ul",{class:"notes","aria-label":"Notes",children:e.map(t=>n("li",{children:[n(I,{name:"info"}),w(t.message)]},t.code))}):null}function Ut({value:e,onCommit:t,...o}){let[r,i]=T();return n("input",{type:"number",...o,value:r??String(e??""),onInput:s=>i(s.currentTarget.value),onChange:s=>(i(void 0),t(s.currentTarget.valueAsNumber)),onBlur:()=>i(void 0)})}var xr=200;function j(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>w(t.short_name),isText:!0}}function wr(e){let t=document.activeElement,r=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];r[Math.max(r.indexOf(t)+e,0)]?.focus()}function Z(e){let{label:t,rows:o,columns:r,sort:i,onSort:s,depth:a,details:l}=e,[c,u]=T(xr),[p,h]=T();if(H({ArrowDown:()=>wr(1),ArrowUp:()=>wr(-1)}),!o.length)return n("p",{class:"empty",children:"No rows for this selection and these choices."});let[f,...d]=r,m=({id:_,title:b,definition:g,isText:x})=>{let v=i===`-${_}`,k=v===!!x?"descending":"ascending",E=i===_||v;return n("th",{class:x?"text":"",title:g,"aria-sort":E?k:void 0,children:s?n("button",{type:"button",onClick:()=>s(_),children:[b,E&&n(I,{name:"arrow"})]}):b},_)};return n("div",{class:"table",children:[n("table",{"aria-label":t,children:[n("thead",{children:n("tr",{children:r.map(m)})}),n("tbody",{children:o.slice(0,c).map((_,b)=>n(y,{children:[n("tr",{class:"entry",onClick:()=>h(_===p?void 0:_),children:[n("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(_)??0,20)},children:n("button",{type:"button","aria-expanded":_===p,title:w(_.name),children:[!a&&n(I,{name:"chevron"}),n("span",{children:f.show(_)})]})}),d.map(({id:g,show:x,isText:v})=>n("td",{class:v?"text":"",children:x(_)},g))]}),_===p&&n("tr",{class:"opened",children:n("td",{colSpan:r.length,children:n("div",{children:[n("code",{children:w(_.name)}),l(_)]})})})]},b))})]}),o.length>c&&n("button",{type:"button",class:"link more",onClick:()=>u(c+xr),children:["Show more (",ue(o.length-c,"row")," left)"]})]})}var fi={calls:"calls_per_step",parameters:"parameters",flops:"flops_per_step",rate:"flops_per_second",covered:"covered_percent"};function yr(e,t,o){let r=l=>fi[l]??`${l}_${t}_us_per_step`,[i,s]=[he.slice(0,he.indexOf("flops")),he.slice(he.indexOf("flops"))],a=[["kind","path","class",...i.map(r),"share_percent","note",...s.map(r)].join(",")];return Oe(e,l=>{if(l.key===V)return;let{total:c}=l.figures,u=new Set(A.flatMap(h=>l.reasons[h]??[])),p=[l.kind,l.path,l.className,...i.map(h=>l.figures[h]),c===null||!o?null:100*c/o,[...u].join("; "),...s.map(h=>l.figures[h])];a.push(So(p))}),a.join(`
`)+`
`}function So(e){return e.map(hi).join(",")}function hi(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=w(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function vr(e,t,o){let r=t.find(a=>a.id===o.replace(/^-/,""));if(!r)return e;let i=o.startsWith("-")?-1:1,s=(a,l)=>a===null||l===null?+(a===null)-+(l===null):typeof a=="number"?i*(Number(l)-a):i*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>s(r.value(a),r.value(l)))}function kr(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function Cr(e,t,o){let r=o.toLowerCase().split(/\s+/).filter(Boolean);return e.filter(i=>r.every(s=>t(i).toLowerCase().includes(s)))}function me(e,t){return[t.map(r=>r.id),...e.map(r=>t.map(i=>i.value(r)))].map(So).join(`
`)+`
`}function N({recording:e,selected:t,view:o},r,i={},s=[]){let[a,l]=T(0),c=i&&{recording:e.id,steps:o.steps,phase:o.phase??"",...gr(t),...i},u=[e,...s].map(h=>[h.id,h.version]);return{...We(async(h,f)=>c?Yn(r,c,h,f):void 0,[JSON.stringify([c,u]),a]),retry:()=>l(a+1)}}var zt=200,gi=["operator","range","optimizer","dataloader"];function Rr({context:e}){let{view:t,update:o,tree:r}=e,i=t.callKinds.length?t.callKinds:gi,s=r.total.device_us!==null,a={kinds:i.join(),offset:String(t.offset),limit:String(zt)},l=N(e,"calls",a),{data:c}=l,u=c?bi(c,s):[],p=Math.max(Math.ceil((c?.count??0)/zt),1),h=Math.floor(t.offset/zt)+1,f=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),p)-1)*zt});return H({",":()=>f(h-1),".":()=>f(h+1)}),n(y,{children:[n("div",{class:"toolbar spaced",children:[n(Ht,{chosen:i,hasDevice:s,onChoose:d=>o({callKinds:d,offset:0})}),n("span",{class:"spacer"}),n(C,{label:"Previous",shortcut:",",disabled:h<=1,onClick:()=>f(h-1)}),n("label",{class:"pager",children:["Page",n(Ut,{min:1,max:p,value:h,onCommit:f}),"of ",p.toLocaleString("en")]}),n(C,{label:"Next",shortcut:".",disabled:h>=p,onClick:()=>f(h+1)}),n(ne,{label:"Export this page",name:`calls-${h}`,request:l,csv:()=>me(c?.calls??[],u)})]}),n(L,{request:l,children:({calls:d,count:m,offset:_,notes:b})=>n(y,{children:[n(O,{notes:b}),n(Z,{label:"Calls",rows:d,columns:u,depth:g=>g.depth,details:g=>n(y,{children:[g.shapes&&n("code",{children:_e(g.shapes)}),n($,{name:g.module,context:e}),n("button",{type:"button",class:"link",onClick:()=>o({page:"timeline",range:oe([g.start_us,g.end_us],1)}),children:"Show in the timeline"})]})},_),n("footer",{class:"totals",children:n("span",{children:["Calls ",Math.min(_+1,m).toLocaleString("en")," to"," ",(_+d.length).toLocaleString("en")," of ",m.toLocaleString("en"),", in the order they began"]})})]})})]})}function bi({calls:e},t){let o=a=>l=>kt.includes(l.kind)?null:l[a],r=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>w(String(u[a]))}),i=[U(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),U(["self_device_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],s=Q(["shapes","Input shapes","Of the inputs that are tensors."],a=>_e(a.shapes));return[j("Name"),Q(["module","Module","The module or outside row that owns it."],a=>a.module),Bt(),r("step","Step","The profiler's step."),r("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},U(["host_us","Host","Host time with the calls inside it."],o("host_us")),U(["self_host_us","Self host","Host time without them."],o("host_self_us")),...t?i:[],...e.some(a=>a.shapes)?[s]:[]]}function at({change:e,withPercent:t}){let{change_us:o,base_us:r,new_us:i,status:s}=e,a=t&&r&&i!==null?100*o/r:null,l=s==="same"?"hint":o>0?"slower":"faster";return n("span",{class:l,title:s==="same"?"May be noise":s,children:[s==="same"&&o!==0&&"~ ",Ue(o),a!==null&&` (${a.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%)`]})}function re(e){let{text:t,label:o="Filter by name",placeholder:r=o,onInput:i,onLeave:s,children:a}=e,l=z(null);return H({"/":()=>(l.current?.focus(),l.current?.select())}),n("div",{class:"search",children:[n(I,{name:"search"}),n("input",{ref:l,type:"search","aria-label":o,placeholder:r,spellcheck:!1,value:t,onInput:u=>i(u.currentTarget.value),onKeyDown:u=>{u.isComposing||!["Escape","Enter","ArrowDown"].includes(u.key)||(u.preventDefault(),u.key==="Escape"&&i(""),l.current.blur(),s?.())}}),a,!t.trim()&&n("kbd",{"aria-hidden":"true",children:"/"})]})}function Kt(e,t){let o=new Map;return e.map(r=>{let i=t?(o.get(r.parent)??-1)+1:0;return o.set(r.path,i),{...r,depth:i,name:r.path,short_name:i?r.name:r.path}})}function Tr(e){let t=new Set;for(let o of e.toReversed())(o.status!=="same"||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function se({view:e,update:t},o,r,i,s){let l=r.some(p=>p.id===e.tableSort.replace(/^-/,""))?e.tableSort:i;return{rows:R(()=>vr(Cr(o??[],s,e.filter),r,l),[o,e.filter,l]),columns:r,sort:l,onSort:p=>t({tableSort:kr(l,p,i)})}}function Sr({diff:e,context:t}){let{view:o,update:r}=t,i=["modules","operators","kernels"].filter(m=>e[m].length&&!(m==="modules"&&e.notes.some(_=>_.code==="no_modules"))),[s,a]=T(),l=i.find(m=>m===s)??i[0]??"modules",[c,u]=T(!1),p=l==="modules"&&!o.filter&&!o.tableSort,h=R(()=>{if(l!=="modules")return e[l].filter(_=>!c||_.status!=="same");let m=[...e.modules,...e.outside];return Kt(c?Tr(m):m,p)},[e,l,c,p]),f=l==="modules"?_i:xi,d=se(t,h,f,"",m=>m.name);return n(y,{children:[n("div",{class:"toolbar spaced",children:[n(re,{text:o.filter,onInput:m=>r({filter:m})}),n(de,{label:"Table",options:i.map(m=>[m,B(m)]),isOn:m=>m===l,onChoose:m=>(a(m),r({tableSort:""}))}),n(C,{label:"Only changes",isPressed:c,onClick:()=>u(!c)}),n("span",{class:"hint spacer",children:[B(e.clock)," time per step. ~ may be noise."]}),n(ne,{name:"diff",csv:()=>me(d.rows,f)})]}),n(Z,{label:"Changes",...d,depth:m=>"depth"in m?m.depth:0,details:m=>"path"in m&&m.status!=="removed"&&n($,{name:m.path,context:t})})]})}function Wt(e,t,o,r,i=!1){return{id:e,title:t,definition:o,value:s=>r(s)?.change_us??null,show:s=>r(s)?n(at,{change:r(s),withPercent:i}):n("span",{class:"hint",children:"not seen"})}}function Pr(e,t,o){return[j(e),{id:"status",title:"Status",definition:"Of its self time, so a parent is not blamed for a child.",value:r=>r.status,show:r=>r.status!=="same"&&r.status,isText:!0},U(["base_us","Base",`${t} before.`],r=>o(r)?.base_us??null),U(["new_us","New",`${t} after.`],r=>o(r)?.new_us??null),Wt("change_us","Change","New less base.",o,!0)]}var _i=[...Pr("Module","Total time",e=>e.total),Wt("forward_us","Forward","The change in forward.",e=>e.forward),Wt("backward_us","Backward","In backward and recomputation.",e=>e.backward),Wt("self_us","Self","The change that is in none of its children.",e=>e.self)],xi=[...Pr("Name","Self time",e=>e.self),$e(["base_calls","Base calls","Per step."],e=>e.base_calls),$e(["new_calls","New calls","Per step."],e=>e.new_calls)];var Mr=5;function Er({context:e}){let{view:t,update:o,recording:r,listing:i}=e,s=i.recordings.filter(u=>u!==r),a=s.find(u=>u.id===t.base)??or(s,r),l={base:a?.id??"",clock:e.clock,module:"",rows:""},c=N(e,"diff",a||S?l:null,a&&[a]);return!a&&!S?n("div",{class:"notice",children:[n("h2",{children:"Nothing to compare with"}),n("p",{children:"Record another run below the same log directory, and it can be chosen here."})]}):n(y,{children:[a&&n("div",{class:"toolbar spaced picker",children:[n("label",{for:"base",children:"Compare with"}),n("select",{id:"base",class:"wide",value:a.id,onChange:u=>o({base:u.currentTarget.value}),children:s.map(u=>n("option",{value:u.id,children:w(`${u.run} \xB7 ${u.worker} \xB7 cycle ${u.cycle}`)},u.id))})]}),n(L,{request:c,children:u=>n(y,{children:[n(wi,{diff:u,context:e}),n(O,{notes:u.notes}),n(Sr,{diff:u,context:e})]})})]})}function wi({diff:e,context:t}){let o=(s,a)=>n("p",{children:[n("span",{class:"hint",children:s})," ",M(a.base_us)," \u2192"," ",n("b",{children:M(a.new_us)})," ",n(at,{change:a,withPercent:!0})," ",n("span",{class:"hint",children:e.has_enough_steps?a.status==="same"?"within noise":a.status:"too few steps to know"})]}),r=e.has_enough_steps&&!e.notes.some(s=>s.code==="no_modules"),i=e.causes.length-Mr;return n("section",{class:"headline","aria-label":"What changed",children:[S&&n("p",{class:"hint",children:["Compared with ",w(e.base.path)]}),n("div",{class:"measures",children:[o("Step",e.step),e.clock==="device"&&o("Device",e.total)]}),r&&!e.causes.length&&n("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),n("ol",{children:e.causes.slice(0,Mr).map(s=>n(yi,{cause:s,context:t},s.module))}),i>0&&n("p",{class:"hint",children:["And ",i," more: sort the table by Self."]})]})}function yi({cause:e,context:t}){let{module:o,status:r,phase:i,operators:s}=e,a=s.map(l=>`${l.short_name} ${Ue(l.change_us)}`);return n("li",{children:[n(at,{change:e.self,withPercent:!0}),n("span",{children:[r==="removed"?w(o):n($,{name:o,context:t})," ",n("span",{class:"hint",title:w(s.map(l=>l.name).join(", ")),children:["\xB7 ",r==="same"?"May be noise":B(r),i&&`, mostly in ${i}`,a.length>0&&`. Over all phases: ${w(a.join(", "))}`]})]})]})}var Nr=3,vi=22,ki=6,Po=40;function Te(e){let{boxes:t,boxHeight:o,fullHeight:r,revealTop:i}=e,s=z(null),a=z(null),l=z({x:0,y:0,distance:0}),[c,u]=T({width:0,height:0,scrollTop:0}),[p,h]=T(),f=()=>{let{clientWidth:g,clientHeight:x,scrollTop:v}=s.current;u({width:g,height:x,scrollTop:v}),e.onWidth(g)};Ne(()=>{let[g,x]=[new ResizeObserver(f),new MutationObserver(f)];return f(),g.observe(s.current),x.observe(document.documentElement,{attributeFilter:["class"]}),()=>(g.disconnect(),x.disconnect())},[]),Ne(()=>Ri(a.current,c,t,o,e.decorate),[c,t,e.decorate]),D(()=>{let{scrollTop:g,clientHeight:x}=s.current;i!==void 0&&(i<g+3*o||i>g+x-o)&&(s.current.scrollTop=i-x/2)},[i]);let d=(g,x)=>{let v=t.filter(({top:E})=>E<=x+c.scrollTop&&x+c.scrollTop<E+o),k=E=>v.find(q=>q.left-E<=g&&g<q.right+E);return k(0)??k(Nr)},m=g=>{let x=g.buttons===1&&e.onDrag;if(h(x?void 0:{x:g.offsetX,y:g.offsetY}),!x)return;let[v,k]=[g.clientX-l.current.x,g.clientY-l.current.y],E=l.current.distance+Math.hypot(v,k);l.current={x:g.clientX,y:g.clientY,distance:E},s.current.scrollTop-=k,e.onDrag(v/c.width)},_=g=>{let x=g.ctrlKey||g.metaKey,v=Math.abs(g.deltaX)>Math.abs(g.deltaY);if(!e.onZoom||!e.onDrag||!(x||v))return;g.preventDefault();let k=Math.min(Math.max(g.deltaY,-Po),Po);x?e.onZoom(1.5**(k/Po),g.offsetX/c.width):e.onDrag(-g.deltaX/c.width)},b=p&&d(p.x,p.y);return n("div",{class:"canvas","aria-busy":e.isBusy,children:[n("div",{ref:s,role:"application","aria-label":e.label,tabIndex:0,onScroll:f,children:n("div",{style:{height:`${r}px`,minHeight:"100%",overflow:"clip"},children:n("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:g=>{l.current={x:g.clientX,y:g.clientY,distance:0},g.currentTarget.setPointerCapture(g.pointerId)},onPointerLeave:()=>h(void 0),onClick:({offsetX:g,offsetY:x})=>l.current.distance<Nr&&e.onPick(d(g,x)?.item,{left:g,top:x+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:g,offsetY:x})=>{let v=d(g,x);v&&e.onOpen?.(v.item)},onPointerMove:m,onWheel:_})})}),b&&n("div",{class:"hover",style:Ci(p,c),children:e.tooltip(b.item)})]})}function Ci({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function Ri(e,t,o,r,i){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let s=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);s.scale(devicePixelRatio,devicePixelRatio),s.font=`11px ${a.fontFamily}`,s.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[h,f]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-r||p>t.height||f<h)continue;let d=Math.max(f-h-(f-h>3?1:0),.8);s.globalAlpha=u.strength*(u.isFaded?.25:1),s.fillStyle=c(u.colour),s.fillRect(h,p,d,r-1),s.globalAlpha=1,d>vi&&u.label&&(s.fillStyle=c(u.isFaded?"muted":"text"),s.fillText(Ti(s,u.label,d-8),Math.max(h,0)+4,p+r/2)),u.isPicked&&(s.strokeStyle=c("text"),s.lineWidth=1.5,s.strokeRect(h,p,d,r-1))}i?.({pen:s,colour:c,...t})}function Ti(e,t,o){let r=w(t);if(e.measureText(r).width<=o||(r=r.replace(/^aten::/,""),e.measureText(r).width<=o))return r;for(r=r.slice(0,Math.ceil(o/ki));r&&e.measureText(`${r}\u2026`).width>o;)r=r.slice(0,-1);return r.length>1?`${r}\u2026`:""}function Or(e){let t=[];return e.map(o=>{t.length=o.depth;let r=t.at(-1),i=r?.filledTo??0,s=Math.min(i+o.time_us,r?.placed.right??1/0),a={frame:o,left:i,right:s,parent:r?.placed};return r&&(r.filledTo=s),t.push({placed:a,filledTo:i}),a})}function Ar(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(s=>s.parent===t).toSorted((s,a)=>a.frame.time_us-s.frame.time_us)[0];let r=e.filter(i=>i.frame.depth===t.frame.depth);return r[r.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Vt=22,Si=.3,Pi=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Mi={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Ei=.26;function Lr({context:e}){let t=N(e,"flame",{clock:e.clock});return n(L,{request:t,children:o=>n(Ni,{flame:o,context:e})})}function Ni({flame:e,context:t}){let{view:o,update:r,clock:i}=t,s=R(()=>Or(e.frames),[e]),[a,l]=T(0),[c,u]=T({of:s}),{zoom:p=s[0],picked:h}=c.of===s?c:{picked:void 0},f=g=>u({of:s,zoom:p,picked:g}),d=g=>u({of:s,zoom:g,picked:g??h}),m=R(()=>{let g=p?a/(p.right-p.left||1):0,x=o.filter.trim().toLowerCase();return s.map(v=>({item:v,left:(v.left-p.left)*g,right:(v.right-p.left)*g,top:v.frame.depth*Vt,label:v.frame.label,colour:v.frame.phase??"outside",strength:Mi[v.frame.kind]??Ei,isFaded:!v.frame.name.toLowerCase().includes(x),isPicked:v===h})).filter(v=>Math.min(v.right,a)-Math.max(v.left,0)>Si)},[s,p,h,a,o.filter]),_=({frame:g})=>[`${M(g.time_us/e.steps.length)} per step`,J(g.time_us,s[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),b=g=>f(h?Ar(s,h,g)??h:p);return H({...Object.fromEntries(Pi.map(g=>[g,()=>b(g)])),Enter:()=>d(h),Backspace:()=>d(p?.parent),Escape:()=>d(void 0)}),p?n(y,{children:[n("div",{class:"toolbar spaced",children:[n(re,{text:o.filter,onInput:g=>r({filter:g})}),n(C,{label:"Zoom out",disabled:p===s[0],onClick:()=>d(void 0)}),n("span",{class:"hint",children:["Width is ",i," time. Modules are in full colour, operators pale",i==="device"&&", and kernels at the tips","."]})]}),n(O,{notes:e.notes}),n(Te,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:m,boxHeight:Vt,fullHeight:m.reduce((g,x)=>Math.max(g,x.top+Vt),0),revealTop:h&&h.frame.depth*Vt,onWidth:l,tooltip:g=>n(y,{children:[n("b",{children:w(g.frame.kind==="module"?g.frame.name:g.frame.label)}),_(g)]}),onPick:f,onOpen:d}),n("div",{class:"picked",role:"status",children:h?n(y,{children:[["module","outside"].includes(h.frame.kind)?n($,{name:h.frame.name,context:t}):n("code",{tabIndex:0,children:w(h.frame.name)}),n("span",{children:_(h)}),n(C,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(h)})]}):n("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):n("p",{class:"empty",children:["No ",i," time for this selection."]})}var Oi=12,lt={grid:e=>e.geometries.map(t=>Gt(t.grid)),block:e=>e.geometries.map(t=>Gt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function $r({context:e}){let{view:t,update:o,tree:r}=e,i=r.total.device_us!==null,s=N(e,"kernels",i?{}:null),{data:a}=s,l=R(()=>a?Li(a):[],[a]),c=se(e,a?.kernels,l,"us_per_step",u=>[u,...u.operators].map(p=>p.name).join(" "));return i?n(y,{children:[n("div",{class:"toolbar spaced",children:[n(re,{text:t.filter,onInput:u=>o({filter:u})}),n("span",{class:"spacer"}),n(ne,{name:"kernels",request:s,csv:()=>me(c.rows,l.map(({id:u,value:p})=>({id:u,value:h=>lt[u]?.(h).join("; ")??p(h)})))})]}),n(L,{request:s,children:({total:u,steps:p,notes:h})=>n(y,{children:[n(O,{notes:h}),n(Z,{label:"Kernels",...c,details:f=>n(Ai,{row:f,context:e,steps:p.length})}),n("footer",{class:"totals",children:[n("span",{children:["Kernels ",n("b",{children:He(u.device_us,p.length)}),u.calls!==null&&` in ${xe(u.calls/p.length)} calls`]}),n("span",{children:["Copies and sets ",n("b",{children:He(u.transfers_us,p.length)})]}),n("span",{children:be(p.length)})]})]})})]}):n("div",{class:"notice",children:[n("h2",{children:"No kernels in this recording"}),n(O,{notes:r.notes.filter(u=>u.code==="no_device_time")})]})}function Ai({row:e,steps:t,context:o}){let r=(i,s,a)=>n("div",{role:"group","aria-label":i,tabIndex:s.length>Oi?0:void 0,children:[n("b",{children:i}),s.map((l,c)=>n("p",{children:[a(l)," ",n("span",{class:"hint",children:[M(l.device_us/t)," (\xD7",xe(l.calls/t),")"]})]},c))]});return n("div",{class:"launches",children:[r("Operators",e.operators,i=>w(i.name)),r("Modules",e.modules,i=>n($,{name:i.name,context:o})),r("Grid and block",e.geometries,i=>`${Gt(i.grid)}, ${Gt(i.block)}`)]})}function Gt(e){return e?.join("\xD7")??"unknown"}function qt(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Li({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",r=n("span",{class:"hint",children:"unknown"});return[j("Kernel"),Re(e.length),U(["us_per_step","Total","Time per step."],i=>i.device_us/e.length),Ce(["percent","Share","Of all kernels' time."],i=>i.device_us,t.device_us),U(["mean_us","Mean","An average call."],i=>i.mean_us),U(["min_us","Min","The shortest call."],i=>i.min_us),U(["max_us","Max","The longest call."],i=>i.max_us),Q(["grid","Grid",o],i=>qt(lt.grid(i))),Q(["block","Block",o],i=>qt(lt.block(i))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:i=>i.occupancy_percent,show:({occupancy_percent:i})=>i===null?r:`${i.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:({tensor_cores:i})=>i===null?null:Number(i),show:({tensor_cores:i})=>i===null?r:i?"yes":"no"},Q(["operators","Operator",o],i=>qt(lt.operators(i))),Q(["modules","Module",o],i=>qt(lt.modules(i)))]}function Xt({context:e,children:t}){let{view:o,update:r}=e,i=N(e,"memory",{device:o.device}),s=o.device&&n(C,{label:"Show the default device",onClick:()=>r({device:"",moment:null})});return n(L,{request:i,wayOut:s,children:t})}function ct({request:e}){return e.error?n("span",{role:"alert",children:[n("span",{class:"warning",children:w(e.error)})," ",n("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}function Fr(e,t,o){let r;return e.time_us.forEach((i,s)=>{let a=r===void 0||e.allocated[s]>e.allocated[r];Math.abs(i-t)<=o&&a&&(r=s)}),r===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[r]}function Dr(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,r)=>(r+1)*t)}function Ir(e,t,[o,r],i){let s=l=>Math.min(Math.max((l-o)/(r-o)*i,-9),i+9),a=e.map((l,c)=>`${c?"H":"M"}${s(l)}${c?"V":" "}${t[c]}`);return a.length?`${a.join("")}H${i}`:""}function jt(e,t){let[o,r]=T(e),i=z(-1/0);return D(()=>{let a=setTimeout(()=>{i.current=performance.now(),r(e)},i.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Zt(e,t,o){let r=z(e);r.current=e;let i=l=>o({range:r.current=l}),s=(l,c=.5)=>t&&i(Pn(r.current,l,c,t)),a=l=>t&&i(Mn(r.current,l,t));return H({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>s(.5),"=":()=>s(.5),"-":()=>s(2),0:()=>o({range:null})}),{show:i,zoom:s,pan:a}}var Yt=18,$i=Yt+8,Fi=20,Br=4,Di=120;function Hr({context:e,device:t,momentUs:o}){let{view:r,update:i}=e,[s,a]=T(0),l=jt(r.range,Di),c={device:t,pixels:String(s),from:`${l?.[0]??""}`,to:`${l?.[1]??""}`},u=N(e,"curve",s?c:null),{data:p,isLoading:h,error:f}=u,d=r.range??p?.steps_us??[0,1],{zoom:m,pan:_}=Zt(d,p?.whole_us,i),b=(d[1]-d[0])/s,g=k=>p&&i({moment:Fr(p,k,Br*b),memoryTable:"live"}),x=2*Br*b;H({",":()=>g(o-x),".":()=>g(o+x)});let v=(p?.parts??[]).map(([k,E,q])=>({item:k,left:(E-d[0])/b,right:(q-d[0])/b,top:0,label:k,colour:k==="other"?"outside":k,strength:.6}));return n("div",{class:"memory-chart",children:[n(Te,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:v,boxHeight:Yt,fullHeight:0,isBusy:l!==r.range||h||!(p||f),onWidth:a,decorate:k=>p&&Ii(k,p,d,o),tooltip:k=>k,onPick:(k,{left:E})=>g(d[0]+E*b),onDrag:k=>_(-k),onZoom:m}),n("ul",{class:"legend",children:[n("li",{class:"swatch compute",children:"allocated"}),p?.reserved.some(Boolean)&&n("li",{class:"swatch before_recording",children:"reserved"}),p?.selected&&n("li",{class:"swatch communication",children:"from the selection"}),n("li",{children:f?n(ct,{request:u}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Ii({pen:e,colour:t,width:o,height:r},i,s,a){let l=r-Fi,c=Dr([...i.allocated,...i.reserved].reduce((f,d)=>Math.max(f,d),1)),u=f=>l-f/c.at(-1)*(l-$i),p=f=>(f-s[0])/(s[1]-s[0])*o,h=(f,d,m)=>{if(!f?.some(Boolean))return;let _=Ir(i.time_us,f.map(u),s,o);e.fillStyle=e.strokeStyle=t(d),e.globalAlpha=m,e.fill(new Path2D(`${_}V${l}H${Math.max(p(i.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(_))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(u(f)),o,1);h(i.reserved,"border",.25),h(i.allocated,"compute",.22),h(i.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(ge(f),20,u(f)+8);for(let{us:f,label:d}of At(s,o))e.fillRect(Math.round(p(f)),l,1,5),e.fillText(d,p(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(p(a))-.5,Yt,1.5,l-Yt)}var Mo=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."]];function Ur({context:e,memory:t}){let{view:o}=e,r=!o.filter&&!o.tableSort,i=R(()=>Kt([...t.modules,...t.outside],r),[t,r]),s=c=>c.peak_bytes,a=[j("Module"),...Mo.filter(([c])=>i.some(u=>u[c]!==null)).map(c=>Ve(c,u=>u[c[0]])),...t.peak?[Ce(["peak_percent","Of peak","Its share of the peak."],s,t.peak.allocated_bytes)]:[]],l=se(e,i,a,"",c=>c.path);return n(y,{children:[n(Z,{label:"Memory by module",...l,depth:c=>c.depth,details:c=>c.allocated_bytes!==null&&n($,{name:c.path,context:e})}),n(Eo,{name:"memory",...l,children:be(t.steps.length)})]})}function zr({context:e,device:t}){let o=N(e,"live",{device:t,at:String(e.view.moment??"")}),r=o.data?.allocated_bytes??0,i=[j("Operator"),Q(["module","Module","Where it was allocated."],a=>a.module),Bt(),$e(["blocks","Blocks","Allocations that are live."],a=>a.blocks),Ve(["bytes","Size","Their size together."],a=>a.bytes),Ce(["percent","Share","Of all that is allocated."],a=>a.bytes,r)],s=se(e,o.data?.live,i,"bytes",a=>`${a.name} ${a.module}`);return n(L,{request:o,children:({time_us:a})=>n(y,{children:[n(Z,{label:"Live memory",...s,details:l=>l.module&&n($,{name:l.module,context:e})}),n(Eo,{name:"live-memory",...s,children:a!==null&&n(y,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",n("b",{children:ge(r)})]})})]})})}var Bi=[["increase_bytes","Increase","Allocated less freed, per step."],["increase_self_bytes","Self increase","The same, without the calls inside it."],["allocated_bytes","Allocated","Allocated per step, freed or not."],["allocated_self_bytes","Self allocated","The same, without the calls inside it."]],Hi=[["allocations","Allocations","How many, per step."],["allocations_self","Self allocations","The same, without the calls inside it."]];function Kr({context:e,device:t}){let o=N(e,"allocations",{device:t}),r=o.data?.steps.length??1,i=[j("Name"),Re(r),...Bi.map(a=>Ve([...a],l=>l[a[0]]/r)),...Hi.map(a=>$e([...a],l=>l[a[0]]/r))],s=se(e,o.data?.operators,i,"allocated_bytes",a=>a.name);return n(L,{request:o,children:()=>n(y,{children:[n(Z,{label:"Memory by operator",...s,details:()=>null}),n(Eo,{name:"operator-memory",...s,children:be(r)})]})})}function Eo({name:e,rows:t,columns:o,children:r}){return n("footer",{class:"totals",children:[n("span",{class:"spacer",children:r}),n(ne,{name:e,csv:()=>me(t,o)})]})}var Ui=[["modules","Modules"],["live","Live"],["operators","Operators"]];function Wr({context:e}){return n(Xt,{context:e,children:t=>n(zi,{memory:t,context:e})})}function zi({memory:e,context:t}){let{view:o,update:r,recording:i,selected:s}=t,{peak:a,device:l,devices:c,notes:u}=e,p=s!==void 0&&!le(s),h=a!==null&&i.has_trace&&!p,f=h?o.memoryTable:"modules",d=u.filter(m=>m.code!=="no_device_time");return l===null?n("div",{class:"notice",children:[n("h2",{children:"No memory in this recording"}),n(O,{notes:u.filter(m=>m.code.includes("memory"))})]}):n(y,{children:[n("div",{class:"toolbar spaced",children:[n(re,{text:o.filter,onInput:m=>r({filter:m})}),c.length>1&&n("select",{"aria-label":"Device",value:l,onChange:m=>r({device:m.currentTarget.value,moment:null}),children:c.map(m=>n("option",{value:m,children:w(m)},m))}),h&&n(de,{label:"Table",options:Ui,isOn:m=>m===f,onChoose:m=>r({memoryTable:m})}),a&&n("span",{children:["Peak on ",w(l),": ",n("b",{children:ge(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${ge(a.reserved_bytes)} reserved`]}),h&&n(C,{label:"Live at the peak",icon:"focus",onClick:()=>r({moment:null,range:null,memoryTable:"live"})}),a&&!h&&n("span",{class:"hint",children:p?`${B(s.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),n(O,{notes:d}),h&&n(Hr,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&n(Ur,{context:t,memory:e}),f==="live"&&n(zr,{context:t,device:l}),f==="operators"&&n(Kr,{context:t,device:l})]})}var No=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Vr({context:e}){let{view:t,update:o,clock:r,tree:i}=e,s=t.kinds.length?t.kinds:["operator"].slice(),a=N(e,"ops",{group_by:t.groupBy,kinds:s.join()}),{data:l}=a,c=R(()=>l?Ki(l):[],[l]),u=se(e,l?.operators,c,`self_${r}_us_per_step`,p=>`${p.name} ${p.short_name} ${Oo(p)??""}`);return n(y,{children:[n("div",{class:"toolbar spaced",children:[n(re,{text:t.filter,onInput:p=>o({filter:p})}),!S&&n(y,{children:[n("span",{class:"hint",children:"Group by"}),n(de,{label:"Group by",options:No,isOn:p=>p===t.groupBy,onChoose:p=>o({groupBy:p})}),n(Ht,{chosen:s,hasDevice:i.total.device_us!==null,onChoose:p=>o({kinds:p})})]}),n("span",{class:"spacer"}),n(ne,{name:"operators",request:a,csv:()=>me(u.rows,c)})]}),n(L,{request:a,children:({total:p,steps:h,notes:f})=>n(y,{children:[n(O,{notes:f}),n(Z,{label:"Operators",...u,details:d=>n(y,{children:[d.module?n($,{name:d.module,context:e}):n("code",{children:w(Oo(d)??"")}),n("div",{class:"links",style:S?{display:"none"}:{},children:No.filter(([m])=>m!==t.groupBy&&m!=="name").map(([m,_])=>n("button",{type:"button",class:"link",onClick:()=>o({groupBy:m,filter:d.name}),children:["Split by ",_.toLowerCase()]},m))})]})}),n("footer",{class:"totals",children:[n("span",{children:["Self host time total ",n("b",{children:He(p.host_us,h.length)})]}),p.device_us!==null&&n("span",{children:["Self device time total ",n("b",{children:He(p.device_us,h.length)})]}),n("span",{children:be(h.length)})]})]})})]})}function Oo(e){return e.module??e.site??_e(e.shapes)}function Ki({group_by:e,steps:t,total:o}){let r=s=>{let a=m=>_=>s==="host"&&kt.includes(_.kind)?null:_[m],[l,c]=[a(`${s}_self_us`),a(`${s}_us`)],u=(m,_)=>b=>m(b)===null?null:m(b)/_(b),[p,h]=[B(s),o[`${s}_us`]],f=`as a share of the self ${s} time total.`,d=s==="host"?"Host time per step, without the calls inside it.":"Time per step of the device work that it launched itself.";return[U([`self_${s}_us_per_step`,`Self ${s}`,d],u(l,()=>t.length)),Ce([`self_${s}_percent`,`Self ${s} %`,`Self time ${f}`],l,h),U([`${s}_us_per_step`,`${p} total`,`${p} time per step, with the calls inside it.`],u(c,()=>t.length)),Ce([`${s}_percent`,`${p} %`,`Total time ${f}`],c,h),U([`${s}_us_per_call`,`${p}/call`,`Total ${s} time of an average call.`],u(c,m=>m.calls))]},i=No.find(([s])=>s===e)[1];return[j("Name"),...e==="name"?[]:[Q([e,i,i],Oo)],Re(t.length),...o.device_us===null?[]:r("device"),...r("host")]}function qr({finding:e,steps:t,context:o}){let{cost_us:r,example_us:i,leave_out_steps:s}=e,a=t.filter(l=>!s.includes(l));return n("li",{class:"finding",children:[n("header",{children:[n("h3",{children:w(e.title)}),r!==null&&n("strong",{children:e.recurs?`costs up to ${M(r/t.length)} per step`:`costs ${M(r)}`})]}),n("p",{children:w(e.evidence)}),n("p",{class:"hint",children:e.advice}),n("footer",{children:[s.length>0&&!S&&n(C,{label:`Leave out step ${ze(s)}`,onClick:()=>o.update({steps:ze(a)})}),i&&!S&&n(C,{label:"Show in the timeline",onClick:()=>o.update({page:"timeline",range:oe(i,1)})}),e.module&&n($,{name:e.module,context:o})]})]})}function Qt(e){return A.map(t=>({label:t,colour:t,us:e[t]??0}))}function Jt(e){let t=[e,...e.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function qe({parts:e,wholeUs:t}){return n("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:r,us:i})=>n("span",{class:r,style:{width:`${100*i/t}%`}},o))})}function Ge({parts:e}){return n("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:r})=>n("li",{class:`swatch ${o}`,children:[t," ",n(W,{amount:X(r)})]},t))})}var Wi=8;function eo({overview:e,clock:t,onChoose:o}){let r=e.spread[t];if(!r)return null;let i=e.per_step.map(l=>{let c=Object.entries(l[`${t}_us`]??{}).filter(([,u])=>u);return{number:l.step,parts:c,us:c.reduce((u,[,p])=>u+p,0)}}),s=Object.keys(e.per_step[0][`${t}_us`]??{}).map(l=>({label:l.replace("_"," "),colour:l,us:e.per_step.reduce((c,u)=>c+u[`${t}_us`][l],0)/i.length})),a=i.length<=Wi;return n("div",{class:"step-bars",children:[n("div",{class:a?"bars rows":"bars",role:"group","aria-label":`${t} time of each step`,children:i.map(({number:l,parts:c,us:u})=>n("button",{type:"button",class:r.outliers.includes(l)?"outlier":"","aria-label":a?void 0:`Step ${l}: ${M(u)}`,title:[`Step ${l}: ${M(u)}.${S?"":" Click to see only this step."}`,...c.map(([p,h])=>`${p}: ${M(h)}`)].join(`
`),onClick:()=>o(l),children:[a&&n("span",{children:["Step ",l]}),n("span",{class:"stack",style:{"--share":u/(r.max_us||1)},children:c.map(([p,h])=>n("span",{class:p,style:{flex:1e3*h/u}},p))}),a&&n(W,{amount:X(u)})]},l))}),i.length>1&&n("p",{class:"hint",children:["Median ",n("b",{children:M(r.median_us)}),", from ",M(r.min_us)," to"," ",M(r.max_us),"."," ",r.outliers.length>0?n("span",{class:"warning",children:["Outliers: step ",r.outliers.join(", "),"."]}):i.length>2&&"No outliers."]}),n(Ge,{parts:s})]})}function Gr({context:e}){let{update:t}=e,o=N(e,"overview"),r=N(e,"findings");return n(L,{request:o,children:i=>n("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[n(O,{notes:i.notes}),n("div",{class:"columns",children:[n("div",{children:[Fe.filter(s=>i.spread[s]).map(s=>n("section",{children:[n("h2",{children:[B(s)," time of each step"]}),n(eo,{overview:i,clock:s,onChoose:a=>t({steps:String(a)})})]},s)),i.device&&n(Vi,{device:i.device,steps:i.steps.length})]}),n("div",{children:[n("section",{"aria-label":"Findings",children:[n("h2",{children:"Findings"}),n(L,{request:r,children:({findings:s,steps:a,notes:l})=>n(y,{children:[!s.length&&n("p",{class:"hint",children:"None of the known problems was found."}),n("ul",{children:s.map(c=>n(qr,{finding:c,steps:a,context:e},c.code))}),n(O,{notes:l.filter(c=>c.code==="partial_findings")})]})})]}),n(qi,{environment:i.environment})]})]})]})})}function Vi({device:e,steps:t}){let o=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),r=i=>`${M(i/t)} (${J(i,e.elapsed_us)})`;return n("section",{"aria-label":"The whole device",children:[n("h2",{children:"The whole device, per step"}),n("p",{children:["Busy ",r(e.busy_us)," and idle ",r(e.idle_us)," of"," ",M(e.elapsed_us/t),"."]}),n(qe,{parts:o,wholeUs:e.elapsed_us/t}),n(Ge,{parts:o}),n("p",{class:"hint",children:"Exposed means that nothing computed at the same time."})]})}function qi({environment:e}){let{devices:t,options:o,rank:r,world_size:i}=e,s=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${w(a)||"unnamed"}`);return n("section",{children:[n("h2",{children:"Recording"}),n("dl",{class:"figures",children:[n("dt",{children:"Devices"}),n("dd",{children:s.join(", ")||"none listed"}),n("dt",{children:"Options"}),n("dd",{children:o.join(", ")||"none listed"}),r!==null&&n(y,{children:[n("dt",{children:"Rank"}),n("dd",{children:i===null?r:`${r} of ${i}`})]})]})]})}function Xr(e,t){let o=e.flatMap(({self_us:s,median_us:a},l)=>{let c=new Map;return s.forEach((u,p)=>{let h=p-p%t,f=c.get(h);u!==null&&(!f||Math.abs(u-a)>Math.abs(f.heat))&&c.set(h,{row:l,first:h,at:p,us:u,heat:u-a})}),[...c.values()]}),r=.25*Math.max(...e.map(s=>s.median_us)),i=o.reduce((s,a)=>Math.max(s,Math.abs(a.heat)),r)||1;return o.map(s=>({...s,heat:s.heat/i}))}var Ao=20,jr=20,Gi=5,Xi=130,Zr=56,ji=10;function Yr({ranks:e,link:t}){let[o,r]=T(0),[i,s]=T(!1),a=R(()=>e.heat_map.slice(0,i?void 0:ji),[e,i]),[l,c]=[e.ranks.length,e.steps.length],u=Math.min(o/l,Xi),p=Math.ceil(Gi/(u||1)),h=R(()=>Xr(a,p).map(d=>({item:d,left:d.first*u,right:Math.min(d.first+p,l)*u,top:jr+d.row*Ao,label:u>Zr?M(d.us/c):"",colour:d.heat>0?"hot":"forward",strength:.06+.7*Math.abs(d.heat)})),[a,u]),f=({pen:d,colour:m})=>{let _=2**Math.max(Math.ceil(Math.log2(Zr/(u||1))),0);d.fillStyle=m("muted");for(let b=0;b<l;b+=_)d.fillText(`${b?"":"Rank "}${e.ranks[b].rank}`,b*u+4,10)};return n("section",{"aria-label":"Heat map",children:[n("h2",{children:["Self ",e.clock," time by rank"," ",n("span",{class:"hint",children:["red is above the row's median and blue below",p>1&&`; a cell shows the furthest of ${p} ranks`]})]}),n("div",{class:"heat-map",style:{"--row":`${Ao}px`,"--ruler":`${jr}px`},children:[n("ol",{children:a.map(({module:d})=>n("li",{title:w(d),children:n("bdi",{children:t(d)})},d))}),n(Te,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:h,boxHeight:Ao,fullHeight:0,onWidth:r,decorate:f,tooltip:({row:d,at:m,us:_})=>n(y,{children:[n("b",{children:["Rank ",e.ranks[m].rank,": ",M(_/c)," per step"]}),Ue((_-a[d].median_us)/c)," from the median"]}),onPick:()=>{}})]}),a.length<e.heat_map.length&&n("button",{type:"button",class:"link more",onClick:()=>s(!0),children:"Show more modules"})]})}var Zi=[["elapsed_us","Step","Until its device work has ended."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","The part of communication in which it waited for a later rank."]],Yi=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function Qr({context:e}){let t=e.selected?.kind==="module"?e.selected.path:"",o=N(e,"ranks",{module:t,rows:""},e.listing.recordings);return n(L,{request:o,children:r=>n(Qi,{ranks:r,context:e})})}function Qi({ranks:e,context:t}){let{view:o,update:r}=t,{straggler:i}=e,s=e.steps.length,a=R(()=>e.ranks.map(m=>({...m,name:`Rank ${m.rank}`,short_name:`Rank ${m.rank}`})),[e]),l=[j("Rank"),Q(["worker","Worker","The start of its files' names."],m=>m.worker),...Zi.map(m=>U([...m],_=>_[m[0]]&&_[m[0]]/s))],c=se(t,a,l,i?"-waiting_us":"name",()=>""),u=R(()=>e.collectives.map(m=>({...m,name:m.kind,short_name:m.kind})),[e]),p=[j("Collective"),Ve(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],m=>m.bytes),Re(s),...Yi.map(m=>U([...m],_=>_[m[0]]))],h=({recording:m},_=o.selected)=>r({...Ie(_),recording:m,range:null,moment:null,offset:0}),f=i?.outside?V+i.outside:i?.module,d=e.ranks.find(m=>m.rank===i?.rank);return n("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[n("section",{class:"headline","aria-label":"Straggler",children:[n("h2",{children:w(e.verdict)}),d&&n("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",n(C,{label:`Open rank ${d.rank}`,onClick:()=>h(d,f??void 0)})]})]}),n(O,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&n(Yr,{ranks:e,link:m=>n($,{name:m,context:t})}),n("h2",{children:["Ranks ",n("span",{class:"hint",children:be(s)})]}),n(Z,{label:"Ranks",...c,details:m=>n(C,{label:"Open its tree",onClick:()=>h(m)})}),u.length>0&&n(y,{children:[n("h2",{children:"Collectives"}),n(Z,{label:"Collectives",rows:u,columns:p,details:()=>null})]})]})}var ea=8,ta=56;function es({pen:e,colour:t,width:o,height:r,scrollTop:i},s,a,l,c){let u=m=>(m-l[0])/(l[1]-l[0])*o,p=(m,_,b,g,x)=>{e.fillStyle=t(m),e.fillRect(Math.round(_),b,g,x)},h=(m,_,b,g)=>{e.fillStyle=t(m),e.fillText(_,b,g)},f=s.windows.map(m=>({...m,left:u(m.start_us),right:u(m.end_us)})).filter(({left:m,right:_})=>_>0&&m<o&&_-m>ea);for(let{left:m}of f)p("border",m,0,1,r);for(let{label:m,top:_,isClosed:b}of mo(a,i))p("line",0,_-i,o,1),p("surface",0,_-i+1,o,20),h("text",w(m),24,_-i+12),e.fill(new Path2D(`M11 ${_-i+8}${b?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let d=(m,_)=>{let[b,g]=[a.lanes[m.lane],a.lanes[_.lane]];if(!b||!g)return;let x=we=>Math.min(Math.max(u(we),-1e5),1e5),[v,k]=[x(m.start_us),b.top+17-i],[E,q]=[x(_.start_us),g.top-i];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${v} ${k}C${v} ${k+40} ${E} ${q-40} ${E} ${q}`)),e.fill(new Path2D(`M${E} ${q}l-4 -7h8z`))};c?.launch&&d(c.launch,c.itself);for(let m of c?.launched??[])d(c.itself,m);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:m,label:_}of At(l,o))p("border",u(m),3,1,13),h("muted",_,u(m)+5,10);for(let{number:m,left:_,right:b}of f){let[g,x]=[Math.max(_,0),Math.min(b,o)];p(s.steps.includes(m)?"selected":"surface",g+1,20,x-g-1,16),x-g>ta&&h("text",`Step ${m}`,g+6,28.5)}}var oa=120,ts=.5,os=.015;function rs({context:e}){let t=N(e,"timeline");return n(L,{request:t,children:o=>n(na,{layout:o,context:e})})}function na({layout:e,context:t}){let{view:o,update:r,recording:i}=t,[s,a]=T(new Set),l=R(()=>Tn(e.tracks,s),[e,s]),c=oe(e.whole_us,os),u=R(()=>Lt(o.range??oe(e.steps_us,os),c),[o.range,e]),[p,h]=T(0),[f,d]=T(),m=jt(u,oa),[_,b]=oe(m,ts).map(String),g=String(Math.ceil(p*(1+2*ts))),x=N(t,"window",p?{from:_,to:b,pixels:g}:null),v=f!==void 0&&f.call>=0,k=N(t,"links",v?{call:String(f.call)}:null),E=k.data?.itself.call===f?.call?k.data:void 0,{show:q,zoom:we,pan:fe}=Zt(u,c,r),Xe=({call:F,label:ut,lane:dt,start_us:ye,end_us:je})=>{let Fo=[ye,je];l.lanes[dt]?.isShown||a(new Set),d({call:F,label:ut,name:ut,lane:dt,range:Fo,count:1,phase:void 0}),(!(ye>u[0]&&je<u[1])||(je-ye)*p<4*(u[1]-u[0]))&&q(oe(Fo,8))},ie=(F,{top:ut,scrollTop:dt})=>{let ye=Sn(l,ut,dt);ye?a(new Set(s.has(ye)?[...s].filter(je=>je!==ye):[...s,ye])):F&&F.count>1?q(oe(F.range,.2)):d(F)},ae=l.headings.every(F=>F.isClosed),te=()=>a(new Set(ae?[]:l.headings.map(F=>F.label))),Y=R(()=>x.data?sa(x.data,l,u,p,f):[],[x.data,l,u,p,f]),pt=et(F=>es(F,e,l,u,E),[l,u,E]),$o=E?.launch??E?.launched[0];return H({c:te,l:()=>$o&&Xe($o),Escape:()=>d(void 0)}),n(y,{children:[n("div",{class:"toolbar spaced",children:[n(C,{label:"Zoom in",shortcut:"+",onClick:()=>we(.5)}),n(C,{label:"Zoom out",shortcut:"-",onClick:()=>we(2)}),n(C,{label:"Fit the steps",shortcut:"0",onClick:()=>r({range:null})}),n(C,{label:"Fit the selection",icon:"focus",disabled:!e.selection_us,onClick:()=>q(oe(e.selection_us,.05))}),n(C,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:ae,onClick:te}),n("span",{class:"hint",children:[M(u[1]-u[0])," in sight"]}),n("span",{class:"spacer",children:n(ct,{request:x})}),n("a",{class:"button",href:`trace?${new URLSearchParams({recording:i.id})}`,download:!0,title:"The file as it was written. Open it at ui.perfetto.dev.",children:[n(I,{name:"download"}),"Trace for Perfetto"]})]}),n(O,{notes:e.notes}),n(Te,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:Y,boxHeight:17,fullHeight:l.height,revealTop:f&&l.lanes[f.lane]?.top,isBusy:m!==u||x.isLoading||!(x.data||x.error),onWidth:h,decorate:pt,tooltip:F=>n(y,{children:[n("b",{children:w(F.call<0?F.name:F.label)}),ns(F)]}),onPick:ie,onOpen:F=>q(oe(F.range,.05)),onDrag:F=>fe(-F),onZoom:we}),n("div",{class:"picked",role:"status",children:f?E?n(ra,{links:E,context:t,onFollow:Xe}):n(y,{children:[v?n("code",{children:w(f.label)}):n($,{name:f.name,context:t}),n("span",{children:ns(f)}),n(ct,{request:k})]}):n("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})]})}function ra(e){let{links:t,context:o,onFollow:r}=e,{itself:i,launch:s,launched:a}=t,l=[M(i.end_us-i.start_us),t.phase,_e(t.shapes),s&&`${t.operator?`from ${t.operator},`:"launched"} ${M(Math.max(i.start_us-s.start_us,0))} earlier`,a.length>0&&`launches ${ue(t.launched_count,"device event")}`];return n(y,{children:[n("code",{tabIndex:0,children:w(t.name)}),n("span",{children:w(l.filter(Boolean).join(" \xB7 "))}),n($,{name:t.module,context:o}),s&&n(C,{label:"Go to its launch",shortcut:"l",onClick:()=>r(s)}),a[0]&&n(C,{label:"Go to its kernel",shortcut:"l",onClick:()=>r(a[0])})]})}function ns({range:e,phase:t}){return[M(e[1]-e[0]),t].filter(Boolean).join(" \xB7 ")}function sa(e,t,[o,r],i,s){let a=i/(r-o);return e.lane.flatMap((l,c)=>{let u=[e.start_us[c],e.end_us[c]],p=t.lanes[l];if(!p?.isShown||u[1]<o||u[0]>r)return[];let[h,f,d]=[e.count[c],e.call[c],A[e.phase[c]]],[m,_]=e.names[e.name[c]]??["",`${ue(h,"event")}, merged`];return{item:{label:m,name:_,phase:d,range:u,lane:l,call:f,count:h},left:(u[0]-o)*a,right:(u[1]-o)*a,top:p.top,label:m,colour:d??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[c],isPicked:s?.lane===l&&s.range[0]===u[0]&&h===1}})}function ss({model:e}){return e.trail.length?n("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>n("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?w(t.label):"Everything"},t?.key??""))}):null}function is({model:e}){let t=e.selected;if(!t)return n("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!t.node.children.length;return n("div",{class:"selection-bar",children:[n("code",{children:w(t.node.path)}),n(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>e.setSubtreeOpen(t,!0)}),n(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>e.setSubtreeOpen(t,!1)}),n(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(t.node),onClick:()=>e.focus(t.node)})]})}function as({reply:{tree:e,environment:t},clock:o,modules:r,outside:i}){let s=Pt(e,o),a=!e.notes.some(u=>u.code==="no_steps"),l=[e.steps.length>1&&`mean of ${ue(e.steps.length,"step")}`,o==="device"&&w(t.devices[0]??"")],c=[...Qt(r),...Jt(i)];return n("section",{class:"step-summary","aria-label":"The step",children:[n("h1",{children:[n(W,{amount:X(s)}),n("small",{children:[`${o} time ${a?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),n("div",{children:[n(qe,{parts:c,wholeUs:s}),n(Ge,{parts:c})]})]})}function ls({model:e,view:t,update:o,onLeaveSearch:r,hasRates:i,clock:s,csv:a}){return n("div",{class:"toolbar",children:[n(re,{label:"Search modules",placeholder:"Search by path or class",text:t.search,onInput:e.search,onLeave:r,children:n("span",{role:"status",children:e.matches!==null&&ue(e.matches,"match","matches")})}),n(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),n(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),n("span",{class:"divider"}),n(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),n(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:()=>o({byClass:!t.byClass})}),n("span",{class:"spacer"}),i&&n("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",n(Ut,{min:0,step:"any",value:t.peak,onCommit:l=>o({peak:l>0?l:null})})]}),n(ne,{name:s,csv:a}),n(C,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var ia={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function cs({columns:e,sort:t,onSort:o}){let r=t?.ascending?"ascending":"descending";return n("div",{role:"row",class:"row header","aria-rowindex":1,children:[ia,...e].map(({id:i,figure:s,title:a,definition:l})=>n("div",{role:"columnheader",class:`cell ${i}`,"aria-label":a,"aria-sort":t?.by===i?r:void 0,children:[n("button",{type:"button","aria-describedby":`define-${i}`,onClick:()=>o(s),children:[t?.by===i&&n(I,{name:"arrow"}),a]}),n("span",{role:"tooltip",id:`define-${i}`,children:l})]},i))})}var Se=28;function us({row:e,index:t,columns:o,scale:r,query:i,model:s}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?s.setSubtreeOpen(e,!e.isOpen):s.setOpen(e,!e.isOpen):s.select(e)},u=a.reasons.forward&&a.reasons.forward===a.reasons.backward,p=o.findIndex(f=>f.id==="parameters"),h=u?o.slice(p<0?o.length:p):o;return n("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*Se}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===s.selected,onClick:()=>s.select(e),onDblClick:c,children:[n("div",{role:"gridcell",class:"cell name",title:w(a.path),children:[n("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&n(I,{name:"chevron"})}),n("span",{class:"label",children:n(ps,{text:a.label,query:i})}),a.className&&a.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==a.className&&n("span",{class:"class-name",children:n(ps,{text:a.className,query:i})}),a.count!==void 0&&n("span",{class:"count",children:["\xD7",a.count]})]}),u&&n("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-h.length,style:{gridColumn:`span ${o.length-h.length}`},children:a.reasons.forward}),h.map(f=>u&&f.id!=="parameters"?n("div",{role:"gridcell",class:"cell"},f.id):n(aa,{node:a,column:f,scale:r},f.id))]})}function aa({node:e,column:{id:t,figure:o},scale:r}){let i=e.figures[o],s=e.reasons[t],a=["flops","rate","covered"].includes(o);if(a&&(t==="flops"?i===0:i===null))return n("div",{role:"gridcell",class:"cell"});if(s||i===null)return n("div",{role:"gridcell",class:`cell reason ${t}`,children:s??(e.kind==="outside"||e.kind==="part"?"":"unknown")});let l=e.kind==="outside"?Jt(e):Qt(e.figures),c=t==="self"?r.self:r.phase;return n("div",{role:"gridcell",class:`cell ${t}`,children:t==="calls"?xe(i):t==="parameters"?n(W,{amount:qn(i)}):t==="flops"||t==="rate"?n(W,{amount:Be(i)}):a?J(i,t==="covered"?100:r.rate):t==="share"?n(y,{children:[n("span",{class:"percentage",children:J(i,r.step)}),n(qe,{parts:l,wholeUs:r.step})]}):n(y,{children:[n(W,{amount:X(i)}),t!=="total"&&i>0&&n("span",{class:"fill",style:{"--share":i/c}})]})})}function ps({text:e,query:t}){let o=w(e),r=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!r)return n(y,{children:o});let i=o.toLowerCase().lastIndexOf(r),s=i+r.length;return n(y,{children:[o.slice(0,i),n("mark",{children:o.slice(i,s)}),o.slice(s)]})}var ds=12,la=[["wide",7],["wider",10]],ms=64;function fs({grid:e,model:t,view:o,columns:r,stepUs:i,stepFlops:s}){let{rows:a,selectedIndex:l}=t,[c,u]=T({first:0,count:0}),p=R(()=>pa(t.roots,i,1e12*(o.peak??0)),[t.roots,i,o.peak]),h=()=>{let b=Math.floor(e.current.scrollTop/Se),g=Math.floor((e.current.clientHeight-ms)/Se);u(x=>x.first===b&&x.count===g?x:{first:b,count:g})};Ne(()=>{let b=new ResizeObserver(h);return b.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>b.disconnect()},[]),Ne(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass]),Ne(()=>{let b=e.current;if(l>=0){let g=l*Se,x=g+Se+ms-b.clientHeight;b.scrollTop=Math.min(g,Math.max(x,b.scrollTop))}h()},[l,o.selected]);let f=Math.max(Math.min(c.first,a.length-c.count)-ds,0),d=Math.min(f+c.count+2*ds,a.length),m=Array.from({length:d-f},(b,g)=>f+g);l>=d&&m.push(l),l>=0&&l<f&&m.unshift(l);let _=b=>{if(b.target!==e.current||b.altKey||b.metaKey)return;let g=ca(t,Math.max(c.count-1,1))[b.key];g&&(b.preventDefault(),g())};return n("div",{ref:e,role:"treegrid",class:`grid ${la.filter(([,b])=>r.length>b).map(([b])=>b).join(" ")}`,"data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":r.map(b=>`var(--${b.id}-width)`).join(" "),"--row-height":`${Se}px`},onScroll:h,onKeyDown:_,children:[n(cs,{columns:r,sort:o.sort,onSort:t.sortBy}),n("div",{role:"rowgroup",class:"body",style:{height:`${a.length*Se}px`},children:m.map(b=>n(us,{row:a[b],query:o.search.trim().toLowerCase(),index:b,columns:r,scale:p,model:t},a[b].node.key))}),n("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[n("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:b})=>n("div",{role:"gridcell",class:`cell ${b}`,children:[b==="total"&&n(W,{amount:X(i)}),b==="flops"&&s!==null&&n(W,{amount:Be(s)}),b==="share"&&n("span",{class:"percentage",children:"100.0%"})]},b))]})]})}function ca(e,t){let{rows:o,selected:r,selectedIndex:i}=e,s=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>s(i+1),ArrowUp:()=>s(i-1),PageDown:()=>s(i+t),PageUp:()=>s(i-t),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=r.node.children.length>0;return{...a,ArrowRight:()=>r.isOpen?a.ArrowDown():l&&e.setOpen(r,!0),ArrowLeft:()=>r.isOpen?e.setOpen(r,!1):e.select(r.parent)," ":()=>l&&e.setOpen(r,!r.isOpen),Enter:()=>e.canFocus(r.node)&&e.focus(r.node)}}function pa(e,t,o){let r={step:t,rate:o,phase:0,self:0};return Oe(e,({figures:i})=>{for(let s of A)r.phase=Math.max(r.phase,i[s]??0);r.self=Math.max(r.self,i.self??0)}),r}function hs({context:e,node:t}){let{tree:o,view:r}=e;if(t.kind==="outside")return null;let i=A.filter(s=>t.work?.[s].flops&&(r.phase??s)===s);return n("section",{"aria-label":"FLOPs",children:[n("h3",{children:"FLOPs per step"}),!i.length&&n("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),n("dl",{class:"figures",children:i.map(s=>{let a=Ct(t.work,[s]),l=Rt(a);return n(y,{children:[n("dt",{children:B(s)}),n("dd",{children:[n("b",{children:[_o(a.flops),"FLOP"]}),l&&` at ${_o(l.perSecond)}FLOP/s`,l&&r.peak&&`, ${J(l.perSecond,1e12*r.peak)} of the peak`,l&&n("div",{class:"hint",children:["covers ",J(l.covered,1)," of its ",l.clock," time"]})]})]},s)})})]})}function gs({context:e}){return n(Xt,{context:e,children:({total:t,device:o,peak:r,notes:i})=>n("section",{"aria-label":"Memory",children:[n("h3",{children:["Memory",o&&` on ${w(o)}`]}),n("dl",{class:"figures",children:Mo.map(([s,a,l])=>{let c=t[s];return c===null||!ua.includes(s)?null:n(y,{children:[n("dt",{title:l,children:a}),n("dd",{children:[ge(c),s==="peak_bytes"&&` (${J(c,r.allocated_bytes)})`]})]},s)})}),n(O,{notes:i.filter(s=>s.code==="no_memory")})]})})}var ua=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function bs({context:e,node:t}){let{recording:o,tree:r,clock:i,view:s,update:a}=e,l=le(t),c=N(e,"overview",l?{}:null),u=N(e,"detail",l&&o.has_trace?{}:null),p=new Set(t.members.map(f=>r.modules[f].extra_repr)),h=p.size===1?[...p][0]:null;return n("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[n("header",{children:[n("h2",{children:w(t.label)}),n("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>a({hidesDetails:!0}),children:n(I,{name:"close"})})]}),t.className&&(h||t.className!==t.label)&&n("code",{children:[w(t.className),h&&`(${h.split(`
`).map(w).join(`
`)})`]}),s.selected!==t.key&&n("p",{class:"hint",children:["The selected row is a part of ",w(t.path),". These figures and the other views are of all of it."]}),n(Ft,{context:e,node:t}),l&&n(y,{children:[n("h3",{children:[B(i)," time per step"]}),n(L,{request:c,children:f=>n(eo,{overview:f,clock:i,onChoose:d=>a({steps:String(d)})})}),o.has_trace?n(L,{request:u,children:f=>n(da,{data:f,node:t,context:e})}):n("p",{class:"hint",children:"Operators, kernels and shapes need the trace, which is not here."}),n(hs,{context:e,node:t}),n(gs,{context:e})]})]})}function da({data:e,node:t,context:o}){let r=e.notes.filter(s=>s.code==="no_shapes"),i=t.kind!=="outside"&&(e.inputs.length>0||r.length>0);return n(y,{children:[i&&n("section",{"aria-label":"Inputs",children:[n("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:s,shapes:a,types:l},c)=>n("code",{title:w(l?.join(", ")??""),children:[w(s)," ",_e(a)]},c)),n(O,{notes:r})]}),e.phases.map(s=>n(fa,{part:s,steps:e.steps.length,context:o},s.phase))]})}var ma={host:"Bound by the host's launches",device:"Bound by the device"};function fa(e){let{part:t,steps:o,context:r}=e,{phase:i,bound:s}=t,a=B(i??"causes"),l=(u,p,h)=>h.length>0&&n("table",{"aria-label":`${a}: ${u}`,children:[n("caption",{children:[n("span",{children:u}),n("button",{type:"button",class:"link",hidden:S&&p!=="ops",onClick:()=>r.update({page:p,phase:i}),children:"All"})]}),n("tbody",{children:h.map(f=>n("tr",{style:{"--share":f.time_us/h[0].time_us},children:[n("th",{scope:"row",title:w(f.name),children:w(f.short_name)}),n("td",{class:"hint",children:f.calls!==null&&`\xD7${xe(f.calls/o)}`}),n("td",{children:n(W,{amount:X(f.time_us/o)})})]},f.name))})]}),c=t.operators[r.clock];return!c.length&&!t.kernels.length?null:n("section",{class:`causes ${i??"outside"}`,"aria-label":a,children:[n("h3",{children:a}),s&&n("p",{children:[n("strong",{children:[ma[s.by],"."]})," ",n("span",{class:"hint",children:["The device works ",M(s.device_us/o)," for this, and idles"," ",M(s.idle_us/o)," while the host is in it."]})]}),l(`Operators by self ${r.clock} time`,"ops",c),l("Kernels","kernels",t.kernels)]})}function _s(e){return e.figures.rate!==null||e.children.some(_s)}function xs({context:e,reply:t,model:o}){let{tree:r,clock:i,selected:s,view:a,update:l}=e,c=R(()=>!!r.total.flops||r.modules.some(_=>_.forward.flops),[r]),u=R(()=>o.modules.some(_s),[o.modules]),p={flops:c,rates:u,peak:a.peak!==null},h=sr(o.modelFigures,p),f=Pt(r,i),d=z(null),m=()=>{d.current?.focus(),o.selected||o.select(o.rows[0])};return H({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:()=>l({byClass:!a.byClass}),r:()=>l({fold:!a.fold}),i:()=>l({hidesDetails:!a.hidesDetails}),Escape:()=>a.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:m,ArrowUp:m,0:()=>o.sortBy(null),...Object.fromEntries(h.map((_,b)=>[b+1,()=>o.sortBy(_.figure)]))}),n(y,{children:[n(as,{reply:t,clock:i,modules:o.modelFigures,outside:o.outside}),n(O,{notes:r.notes}),n(ls,{model:o,view:a,update:l,hasRates:u,onLeaveSearch:()=>d.current?.focus(),csv:()=>yr(o.roots,i,f),clock:i}),n(ss,{model:o}),n("div",{class:"tree-and-detail",children:[n("div",{class:"tree",children:n(fs,{grid:d,model:o,view:a,columns:h,stepUs:f,stepFlops:r.total.flops&&r.total.flops/r.steps.length})}),s&&!a.hidesDetails&&n(bs,{context:e,node:s})]}),n(is,{model:o})]})}var ha={overview:Gr,ops:Vr,kernels:$r,calls:Rr,memory:Wr,flame:Lr,timeline:rs,diff:Er,ranks:Qr},ga=["overview","ops","kernels","calls","flame"];function ws({listing:e,recording:t,reply:o,clock:r,view:i,update:s}){let a=S?[...e.has_diff?["diff"]:[],"tree","overview","ops"]:ho,l=S?{...i,phase:null,page:a.includes(i.page)?i.page:"tree"}:i,{tree:c}=o,u=br(c,r,l,s),p=R(()=>hr(u.modules,u.outside,l,l.selected),[u.modules,u.roots,l.selected]),h={listing:e,recording:t,tree:c,clock:r,selected:p,view:l,update:s},f=z(null),d=[null,...A.filter(g=>o.phases.includes(g)||g===l.phase)],m=(g,x,v)=>g.at((g.indexOf(x)+v)%g.length),_=()=>f.current?.showModal();H({"?":_,"]":()=>s({page:m(a,l.page,1)}),"[":()=>s({page:m(a,l.page,-1)}),p:()=>!S&&s({phase:m(d,l.phase,1)}),u:()=>s({selected:""}),d:()=>c.total.device_us!==null&&s({clock:m(Fe,r,1)})});let b=l.page!=="tree"&&ha[l.page];return n(y,{children:[n(pr,{context:h,pages:a,phases:d,onHelp:_}),p&&!le(p)&&ga.includes(l.page)?n("div",{class:"notice",children:[n("h2",{children:["No times for ",w(p.path)]}),n(Ft,{context:h,node:p})]}):b?n(b,{context:h}):n(xs,{context:h,reply:o,model:u}),n(ar,{dialog:f,page:l.page})]})}function ys({listing:e,recording:t,view:o,update:r,warning:i}){let[s,a]=T(0),{data:l,error:c,isLoading:u,progress:p}=We(async(b,g)=>({id:t.id,reply:await Zn(t.id,o.steps,b,g)}),[t.id,t.version,o.steps,s]),h=l?.id===t.id&&!c?l.reply:void 0;D(()=>{h&&!u&&h.version!==t.version&&a(s+1)},[e]);let f=h?.tree.total.device_us!=null,d=f?o.clock??"device":"host",m=b=>r({recording:b.id,steps:""}),_=e.recordings.find(b=>b.id===e.default);return n("div",{class:"recording","aria-busy":u,children:[n("div",{class:"top-bar",children:[S?n("b",{children:w(t.id)}):n(nr,{all:e.recordings,current:t,onChoose:m}),h&&!S&&n(rr,{all:h.steps,shown:h.tree.steps,idle:h.tree.idle_steps,onChoose:b=>r({steps:b})}),_&&_.written_ms>t.written_ms&&n("button",{type:"button",class:"link",onClick:()=>m(_),children:"Show newest"}),h&&p!==void 0&&n(wo,{fraction:p}),n("span",{class:"spacer warning",role:"status",children:i&&i!==c&&w(i)}),h&&n(er,{clock:d,hasDevice:f,onChoose:b=>r({clock:b})})]}),h?n(Le.Provider,{value:u,children:n(ws,{listing:e,recording:t,reply:h,clock:d,view:o,update:r},t.id)}):c?n(Ae,{title:"This recording cannot be shown",message:c,children:[n(C,{label:"Try again",onClick:()=>a(s+1)}),o.steps&&n(C,{label:"Show all steps",onClick:()=>r({steps:""})})]}):n(Ke,{progress:p})]})}function vs(){let[e,t]=Fn(),{listing:o,error:r,reload:i}=Jn();D(()=>{o?.has_diff&&!e.recording&&t({page:"diff"})},[o]);let s=r??o?.problems.join(" ");if(!o?.recordings.length)return s?n(Ae,{title:"The recordings cannot be listed",message:s,children:n(C,{label:"Try again",onClick:i})}):o?n(Gn,{folders:o.folders}):n(Ke,{});let a=!S&&e.recording||o.default,l=o.recordings.find(c=>c.id===a);return l?n(ys,{listing:o,recording:l,view:e,update:c=>t({recording:l.id,...c}),warning:s}):n(Ae,{title:"This recording is not in the log directory",message:e.recording,children:[n(C,{label:"Show newest",onClick:()=>t({recording:"",steps:""})}),n("select",{"aria-label":"Another recording",onChange:c=>t({recording:c.currentTarget.value,steps:""}),children:[n("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:c})=>n("option",{value:c,children:w(c)},c))]})]})}P.requestAnimationFrame=e=>queueMicrotask(e);function ba(){let e=document.createElement("style");e.textContent=[In,Un,Wn,Kn,Vn,Bn,zn,Hn].join(`
`),document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Ln(),jo(n(vs,{}),document.body.appendChild(document.createElement("main")))}S&&ba();export{ba as render};
